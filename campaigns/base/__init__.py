"""What every Django package here builds on. It knows no account, game or season.

| To | Use |
|---|---|
| Refuse input | `errors`, whose exceptions become a status or a form's error |
| Write a route of the API | `api` |
| Keep costly work from stalling the site | `turns` |
| Write in bulk without keeping people waiting | `write_lock` |
| Run work later or periodically | `jobs` |
| Add a `theseus` command | `commands`, which first prepares the `database` |
| Keep rows that nothing may rewrite | `models.AppendOnly`, which `triggers` enforce |
| Make a PDF | `typesetting` |
"""
