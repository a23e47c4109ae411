"""The pages for signing up and in, for one's own account, and for the site's owner.

The rules are in `campaigns.accounts`. django-allauth supplies the views that handle passwords.

- `entrance` holds the routes that allauth looks up by name, and `urls` holds the rest.
- `adapter` is where allauth asks for the site's policy: who may sign up, which account a name
  means, how wrong passwords are counted and how a reset link is mailed.
- `passwords` extends allauth's pages that change and reset a password.
- `views` has sign-up and a member's own page.
- `site` has the owner's page, and `outbox` the owner's view of the mail.

Templates under `account/` and `allauth/` replace allauth's own. Those under `accounts/` are for
the views here.
"""
