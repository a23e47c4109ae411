"""What all games share. Nothing here knows a tile, a model or a turn.

Start at `system`, which lists what a game must supply. The other modules fall into five groups:

- Playing: `shapes` has the bases of events and actions, `agenda` runs steps until a seat must
  choose, `asking` decides whether it is asked, and `dice` rolls. `setup` begins a game and
  `outcome` ends it.
- The log: `logbook` writes and folds `entries`, `codec` decodes them, and `audit` checks them.
  `phrases`, `notes` and `storing` keep sentences out of them.
- Showing: everything that leaves the engine passes through `showing`. `looks` and `wording` serve
  pages and sentences.
- Forces: `roster`, `catalogue`, `forces`, `problems` and `filling` build and check lists, and
  `experience` carries them through a campaign. `datafiles` and `library` read files.
- Bots: `bots` says what one is, `simulation` and `soak` play whole games, and `intervals` says how
  sure a win rate is.
"""
