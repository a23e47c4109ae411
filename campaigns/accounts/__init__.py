"""Members' accounts, and the ways into them.

django-allauth checks passwords and reset links, and `frontend.accounts` holds the pages. This
package holds the site's own rules:

- `models` has the account, its API tokens and the owner's choices about sign-up.
- `names` says when two spellings are one name, alike on every database.
- `signup` says who may make an account, and makes it.
- `profiles` finds an account by name, keeps its address and makes its reset link.
- `passwords` sets a password, and `tokens` issues and revokes API tokens.
- `callers` gives the account behind a request.
- `links` turns a path into a link that works for someone else. Every link that is handed out,
  by a page, a letter or a command, comes from there.

Nothing here sends mail: `campaigns.notices` does. docs/accounts.md is the owner's guide.
"""
