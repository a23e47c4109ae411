from campaigns.service.cli import main

main()
