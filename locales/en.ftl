# Every message exists in all three files, with the same arguments. A test checks that.

app-name = Balda
window-your-turn = Your turn · Balda
too-small = Make the window at least { $columns }×{ $rows }.
too-much-input = That was too much input at once, so it was skipped.
hotkey-held = One moment. Enter goes at once, and Esc cancels.
slow-answer = The server is still working on that…
text-dropped = Typing does nothing here, so it is being skipped. Pause for a moment.
needs-unicode =
    This terminal is not set to UTF-8, and Balda needs it.
    PuTTY: Window > Translation > Remote character set: UTF-8.
    Linux, macOS: pick UTF-8 in the terminal's settings, and run: export LC_ALL=C.UTF-8
    Phone apps: look for Encoding or Charset in the settings of this host.
needs-unicode-then = Then connect again. Enter goes on anyway, and Ctrl-C leaves.
answer-yes = yes
answer-no = no

## Names of things

lang-own-name = English
lang-uk = Ukrainian
lang-ru = Russian
lang-en = English
variant-classic = classic
variant-royal = Royal Square
level-novice = novice
level-casual = casual
level-club = club
level-expert = expert
level-master = master
level-numbered = level { $number }
level-novice-about = short, easy words
level-casual-about = everyday words
level-club-about = finds long words
level-expert-about = knows rare words
level-master-about = thinks ahead
name-guest = { $name } (guest)
name-program = { $name } (program)
name-bot = { $level } bot
name-deleted = [deleted]
clock-per-turn = { $seconds } s a turn
clock-bank = { $minutes } min + { $increment } s
clock-days = { $days ->
    [one] { $days } day a turn
   *[other] { $days } days a turn
}
clock-none = no clock
clock-reserve = { $days ->
    [one] { $days } day in reserve
   *[other] { $days } days in reserve
}
time-hours = { $hours } h { $minutes } min
time-weekdays = Mon Tue Wed Thu Fri Sat Sun
time-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
terms-players = { $count } players
terms-rated = rated
terms-unrated = unrated
terms-rated-if = rated if all have accounts
measure-rating = Rating
measure-points = Total points
measure-game = Best game
measure-word = Longest word
measure-daily = Daily puzzle
measure-puzzles = Puzzles
measure-rush = Rush

## What keys do

key-space = Space
does-choose = choose
does-move = move
does-back = back
does-quit = quit
does-confirm = confirm
does-cancel = cancel
does-change = change
does-next-field = next field
does-recover = forgot it
does-language = language
does-word-language = game language
does-period = period
does-turn-pages = pages
does-all-games = all games
does-profile = profile
does-page = page
does-scroll = scroll
does-send = send
does-stop-waiting = stop waiting
does-play = play
does-undo = undo
does-cell = pick a cell
does-start-path = start the word here
does-add-cell = add cell
does-trace = trace
does-pass = pass
does-chat = chat
does-menu = menu
does-next-game = next game
does-take-seat = play here
does-step = moves
does-show-word = words
does-hint = hint
does-learn = guided game
does-course = lessons
does-report-missing = it is a word!
does-report-junk = report: not a word
does-next-move = next
does-new-table = new table
does-look-up = look up
does-other-word = another word
does-report-meaning = wrong meaning
does-give-up = give up
does-skip = skip
does-finish = finish
does-report-player = report
does-challenge = challenge
does-follow = follow
does-unfollow = unfollow
does-other-terms = other terms
does-let-count = let it count
does-take-back = take back

## Welcome and account

welcome-title = Welcome
welcome-tagline = Add one letter, make a word through it. The longer the word, the more points.
welcome-start = Start
welcome-start-guest = Start as a guest
welcome-wrong-password = That password did not match, so you are a guest. “Sign in” tries again.
welcome-account-exists = Your SSH user name is an account here. If it is yours, choose “Sign in”.
welcome-guest-exists = A guest has your SSH user name. If it is you, choose “I have a guest code”.
door-title = By invitation
door-closed = This server is for invited people only.
door-ask = Ask the person who runs it for an invitation.
door-ask-contact = For an invitation, ask: { $contact }
door-have-code = I have an invitation
door-code-about = Type the code from your invitation: 15 letters and digits.
door-enrol = You are invited
door-enrol-about = Choose the name that others will see.
door-enrol-password = Choose a name and a password. Next time, sign in with them.
door-come-in = Come in
door-slip = An invitation to play Balda
door-slip-for = { $name }: your invitation to play Balda
door-slip-link = In a browser:   { $link }
door-slip-line = In a terminal:  { $line }
door-slip-own = Keep it secret. It works until { $time }, or until you set a password.
door-slip-shared = Anyone who has it can make an account until { $time }.
example-start = train
example-word = brain
example-caption = { $word } +{ $points }
field-name = Name
field-password = Password
field-password-again = Once more
field-code = Code
field-password-current = Old password
field-password-new = New password
field-password-new-again = New password again
account-sign-in = Sign in
account-sign-in-about = For an account that has a password. If you forgot it, press Ctrl-R.
account-switch = Sign in to another account
account-keep-name = Keep this name (set password)
account-set-password = Set a password
account-change-password = Change the password
account-password = Password
account-password-about = With it you can sign in from any computer. At least 8 characters.
account-passwords-differ = The two passwords differ.
account-password-saved = Saved. Sign in with your name and this password from anywhere.
account-rename = Change name
account-rename-about = Letters, digits, spaces and _ - . ' only.
account-interface = Interface
account-words = Game language
account-bell = Bell on your turn
account-friends-only = Hear only from friends
account-friends-only-about = No chat and no challenges from people whom you do not follow.
push-title = Notifications
push-about = They come only while you are not looking.
push-kind-move = Your move
push-kind-challenge = A challenge
push-kind-friend = A friend at your table
push-kind-tournament = A tournament starts
push-kind-result = A game has ended
push-kind-message = A message
push-kind-clock = Time is running out
push-save = Keep this choice
push-turn-on = Turn on in this browser
push-turn-off = Turn off in this browser
push-offer-move = Notify me of my turn
push-offer-table = Notify me when someone comes
push-offer-tournament = Notify me before it starts
push-on = Notifications are on in this browser.
push-failed = Notifications could not be turned on. Try again later, or in another browser.
push-blocked = This browser blocks notifications from this site. Allow them in its settings.
push-unable = This browser cannot show notifications from this site.
push-install = An iPhone or iPad notifies only from the home screen. Tap Share, then “Add to Home Screen”. Open the game from there, and turn notifications on.
push-more = And { $count } more
account-link-key = Add the key in use
account-link-key-question = Add the SSH key you came with to this account? Next time it lets you straight in.
account-key-in-use = in use
account-remove-key = Remove { $key }
account-remove-key-question = This { $algorithm } key will no longer open the account, and the browsers that it signed in will be signed out.
account-delete = Delete the account
account-delete-about = Your name, keys and ratings are erased for good, and unfinished games are resigned. Past games stay, without your name. Type your name to delete the account.
account-delete-mismatch = That is not your name, so nothing was deleted.
account-export = Download your data
account-export-command = Run this on your computer to save all that is stored about you, with your games:
account-export-copy = Copy the command
guest-way-back = Go on elsewhere, or later
guest-code = Your code: { $code }
guest-note-code = Note your code to return: { $code }
guest-code-about = This code brings you back in any terminal or browser, so keep it to yourself. It lasts { $days } days after each visit, or one day until you have played.
guest-in-a-browser = In a browser: { $link }
guest-make-link = Move to another browser
guest-link-about = Open this page in the other browser: choose “Open in browser” in a messenger, or copy the link. It works once, for { $minutes } minutes. Whoever opens it plays as you.
guest-resume = I have a guest code
guest-resume-about = The code brings back your name, games and tournaments.
guest-come-back = Come back
guest-is-it-you = Is that you?
guest-is-it-you-about = A guest has that name. If it is you, type your code.
guest-no-code = With no code, take another name, or ask the operator to let you back in.
guest-leave-title = Leave these and sign in?
guest-leave-agree = Leave these with the guest
guest-leaves = These stay with the guest, and their clocks run on: { $list }. To come back to them, note the guest code: { $code }
guest-leaves-game = game #{ $id }
guest-leaves-table = table #{ $id }
guest-leaves-entry = the place in tournament #{ $id }
recovery-title = Recovery code
recovery-about = Write this code down: it is shown only now. If you forget your password, it lets you set a new one.
recovery-saved = I have written it down
recovery-was-shown = The code is shown only once. If you do not have it, make a new one below.
recovery-get = Get a recovery code
recovery-replace = New recovery code
recovery-replace-about = With this code you can replace a forgotten password. A new code ends the old one.
recovery-forgot = Forgot your password?
recovery-forgot-about = Use the recovery code that came with it.
recovery-no-code = With no code, an SSH key of the account will do, or the operator can reset it.
recovery-submit = Replace it

## Lobby

lobby-title = Lobby
lobby-your-move = { $count ->
    [one] Your move in { $count } game
   *[other] Your move in { $count } games
}
lobby-quick-match = Quick match
lobby-bot = With a bot
lobby-games = Your games
lobby-invitations = { $count ->
    [one] { $count } challenge
   *[other] { $count } challenges
}
lobby-tables = Tables
lobby-new-table = New table
lobby-watch = Watch a game
lobby-online = Who is online
lobby-chat = Chat
lobby-puzzle = Daily puzzle
lobby-leaderboard = Leaderboard
lobby-profile = Profile and settings
lobby-rules = How to play
lobby-crowd = { $online } online, { $waiting } looking for a game
lobby-playing-now = Playing now
lobby-none-yet = none just now
lobby-group-play = Play
lobby-group-between = Between games
lobby-group-train = Training
lobby-train-about = puzzles, words
lobby-group-people = People
lobby-group-you = You
lobby-today = Today
lobby-just-played = Just played
lobby-with-a-friend = With a friend
lobby-table-open = table is open
lobby-friend-coming = on the way
lobby-line-to-send = The line to your table:
lobby-friends = Friends
lobby-friends-online = { $count } online
lobby-example = A move
bot-title = Which bot?
bot-rated = Rated: { $bot }
bot-practice = Practice: { $bot }
bot-all = All bots
bot-ladder = The ladder of bots
bot-all-about = Each bot beats the one before it in about three games of four.
bot-in-full = { $bot }, rating { $rating }
bot-next = your next
bot-column = Bot
bot-results = Your results
bot-beaten = You have beaten { $count } of { $all }
bot-named = Practice with hints
chat-prompt = Say:
chat-empty = Quiet so far. Say hello!
list-empty = There are none just now.
list-gone = (gone)
games-about = Correspondence games, challenges and unfinished games with bots wait for you here.
tables-about = Take a seat at someone's table, or open one on your own terms.
watch-about = Public games that are being played, newest first.
watch-empty = Nobody is playing in public just now.
online-about = Choose a player to see their results, or to challenge them.
games-your-move = your move
games-waiting = Your seat: { $table }
games-own-table = Your table: { $table }
tables-by-code = Join with a code
tables-by-code-about = Paste the line that your friend sent, or type the code at its end.
tables-code-length = A code has 10 letters and digits.
online-challenge = Challenge by name
invited-challenge = { $name } challenges you
invited-rematch = { $name } offers a rematch
queue-looking = { $count ->
    [one] Looking for an opponent
   *[other] Looking for { $count } opponents
}
queue-others = Others waiting
queue-nobody = Nobody yet. You stay in the queue until you take a bot.
queue-held = Waiting for a free table
queue-held-about = The server has as many games as it can run. You keep your place, and your game will start by itself.
arrival-waits = The server is very busy. You will be let in as soon as there is room.
arrival-press-enter = Coming back to a game? Press Enter to sign in now.
arrival-sign-in = Coming back to a game? Sign in
queue-pick-bot = Pick another bot
queue-lost = You are no longer in the queue: it keeps only those who are connected.
queue-again = Look again

## Inbox

inbox-title = Inbox
inbox-about = What waits for you, and what has happened while you were away.
inbox-empty = Nothing waits for you, and you have missed nothing.
inbox-clear = Mark all as read
inbox-move = Your move · { $name }
inbox-game-is-on = Your game has begun · { $name }
inbox-low-clock = { $left } left for your move · { $name }
inbox-friend-seated = At your table: { $name }
inbox-friend-waits = { $name } is waiting at the table
inbox-table-expired = Your table or challenge has expired
inbox-table-closed = { $name } has called the game off
inbox-seat-lost = You left before a game began, and lost your seat
inbox-draw-offered = { $name } offers a draw
inbox-won = You won
inbox-lost = You lost
inbox-lost-on-time = You lost on time
inbox-lost-by-absence = You were away, and lost
inbox-with-rating = { $result }, rating { $change }
inbox-starts-soon = Your tournament starts soon
inbox-is-on = Your tournament is on
inbox-paired = Your next game is waiting
inbox-forfeited = You missed a game, and lost it
inbox-withdrawn = You made no move, so the arena no longer pairs you
inbox-removed = You were taken off the tournament
inbox-finished = Tournament over, your place is { $rank }
inbox-minutes = { $count } min
inbox-hours = { $count } h
inbox-days = { $count } days
inbox-ago = { $time } ago

## Tables

here-title = At one device
here-about = Take turns at this screen. The game has no clock, and counts for no rating or record.
here-player = Player { $number }
here-names-about = Type a name and press Enter.
here-more-names-about = Type another name, or leave it empty and press Enter to start.
here-other = Also playing
here-other-about = A bot, or a friend who joins from their own device.
here-nobody = nobody
here-friend = a friend by link
here-start = Start the game
here-seat-note = shares a device
here-move = { $name }, your move
here-word = { $name } to move:
here-first-word = { $name }, 1 of 2:
here-second-word = { $name }, 2 of 2:
here-resign-question = { $name }, resign and lose this game?
here-draw-question = Does everyone agree to end this game in a draw?
here-back-question = Does everyone agree to take back { $word }?
here-other-players = Other players
here-finished = Game over
form-challenge = Challenge
form-opponent = Opponent
form-variant = Variant
form-size = Board
form-players = Players
form-challenge-is-for-two = A challenge is a game for two. For more players, leave the opponent empty and send them the link to the table.
form-next-bot = The next on your ladder
form-seat = Seat { $number }
form-person = a person
form-clock = Clock
form-rated = Rated
form-private = Private
form-start-word = Start word
form-start-row = Its row
form-middle-row = middle
form-random = random
form-open-table = Open the table
form-send-challenge = Send the challenge
form-royal-about = Diagonals count. With two players, each turn is two letters.
form-rated-about = Counts when every seat is a person with an account.
form-private-about = Not listed and not watched. Friends come by your invitation.
form-start-word-about = Type a word of your own, and the game is unrated.
form-slow-about = You can leave and come back. Needs an account.
form-no-clock-about = Nobody is hurried. Between people, the game is private and unrated.
room-title = Table
room-open-seat = open seat
room-invited = { $name } is invited
room-send-this = Send this line to a friend:
room-send-either = Send a friend the line for a terminal, or the link for a browser:
room-accept = Accept
room-decline = Decline
room-wait-in-lobby = Wait in the lobby
room-add-bot = Give a seat to a bot
room-remove-bot = Remove a bot
room-close = Close the table
room-leave = Leave the table
room-waits-live = The game starts when every seat is taken. Stay connected.
room-waits-slow = This stays open while you are away.
room-gone = The table was closed, or the challenge declined.
invitation-title = Invitation
invitation-from = { $name } invites you to a game
invitation-accept = I am ready to play
invitation-with-password = Set a password and play
invitation-not-now = Not now
invitation-no-hurry = No clock runs until everyone is ready.
call-coming = Someone has opened your invitation.
call-ready = { $name } is at the table and ready. Start the game there, or from the lobby.
call-ready-in-the-menu = { $name } is at the table and ready. To go there, press Esc.
call-waits = { $name } is waiting
call-instead = Play with { $name }
call-instead-question = { $name } is waiting. Leave this practice game? It will not count.
call-start = start
friends-about = Those you follow (★) and your latest opponents, with your wins, draws and losses against each.
friends-empty = Whoever you play or follow will be listed here. “With a friend” in the lobby gives you a line to send.
friends-online = online
friends-other-terms = Challenge on other terms
friends-follow = Follow
friends-unfollow = Unfollow
appeal-title = Let it count
appeal-question = Ask the others to allow { $word }? If they do, this game counts for no rating or record.
appeal-request = { $name } asks for { $word } +{ $points }, which is not in the dictionary. If you allow it, this game counts for no rating or record.
appeal-asks = { $name } asks to let { $word } count.
keys-appeal = Ctrl-Y allows, Ctrl-X declines.
appeal-waits = { $word }: waiting for an answer from { $names }.
appeal-allow = Allow the word
appeal-decline = Do not allow it
appeal-declined = { $word } was not allowed.
appeal-lapsed = The request for { $word } has lapsed.
kind-title = An even, kind game
kind-about = The table is then private, and its game counts for no rating or record.
kind-game = A friendly game, with no rating or record
kind-head-start = Head start
kind-head-start-for = Head start: { $name }
kind-fair-rematch = Head-start rematch
kind-suggest = Suggest a fair one
kind-suggest-about = by earlier games or ratings
kind-head-start-about = The points that a player begins with.
kind-head-start-range = A head start is a whole number of points from 0 to 100.
kind-no-head-start = none
kind-hints-for = Hints: { $name }
kind-hints-about = This player may ask for a hint on any of their turns.
kind-take-backs = Taking moves back
kind-take-backs-about = A move can be taken back when the others agree.
kind-gentle-words = Gentle words
kind-gentle-words-about = Bots and hints keep to familiar words that are fit for a classroom.
kind-on = on
kind-off = off
kind-you = you
kind-opponent = opponent
kind-seat = seat { $number }
kind-next-to-join = the next to join
kind-head-starts = head start: { $names }
kind-hinted = hints: { $names }
kind-with-take-backs = moves can be taken back
kind-with-gentle-words = gentle words
back-title = Take my move back
back-question = Take back { $word }, and any moves made since? The others have to agree.
back-asks = { $name } asks to take back { $word }.
back-waits = Taking a move back: waiting for an answer from { $names }.
back-allow = Allow it
back-decline = Keep the move
back-declined = The move was not taken back.
back-done = { $name } took a move back.
room-copy = Copy the line
room-copy-link = Copy the link
qr-title = QR code
qr-show = Show the QR code
qr-scan = Point a phone's camera at the code.
qr-holds-the-line = This server has no website, so the code holds the line for an SSH app.
qr-only-here = This address works only on the server's own computer, so a phone cannot open it.
qr-too-small = The QR code does not fit. Make the window at least { $columns }×{ $rows }, or the font smaller.
room-copied = Copied, if your terminal allows it. If not, select it with Shift held.
room-ready = I am ready
room-way-back = How to come back
room-coming = someone is on the way
room-offline = offline
room-playing = in another game
room-not-ready = not ready yet
room-all-here = Every seat is taken. Say when you are ready.
room-waits-kept = The game starts when all are ready. You can play meanwhile: you will be called.

## Game

game-words = Words
game-pass-entry = pass
game-spectators = watching: { $count }
game-your-word = Your word:
game-your-first-word = Your word, 1 of 2:
game-your-second-word = Your word, 2 of 2:
game-their-turn = { $name } to move.
game-first-move = Type a word that needs one new letter, and press Enter.
game-begun = The game has begun.
game-prepare = You can type your word while you wait.
game-draft = For your turn:
game-spectators-chat = Chat (players read it later)
game-reserves = Reserve: { $players }
game-reserve-hours = { $name } { $hours } h
game-reserve-runs = { $name } is using it now
game-played = { $name }: { $word } +{ $points }
game-passed = { $name } passes ({ $count } in a row; three each is a draw).
game-timed-out = { $name } ran out of time ({ $count } in a row; the third time loses).
game-spared = { $name }: the first turn ran out and was passed, with a little more time given
game-gave-up-letter = { $name } gives up the second letter.
game-prepared = Not your turn yet. The word is kept: press Enter when it is.
game-disconnected = { $name } is disconnected. Their seat is kept.
game-claimable = { $name } is disconnected.
keys-claim = Claim the game with Ctrl-K, or keep waiting.
game-draw-offer = { $name } offers a draw.
keys-draw = Ctrl-D accepts, Ctrl-X declines.
game-draw-offered = You have offered a draw.
game-draw-declined = Your offer of a draw is declined.
game-seat-elsewhere = You are playing this game on another screen.
game-play-here = Play here
keys-take-seat = Enter moves it here.
game-resume-with =
    If you lose the connection:
    { $line }
game-meanings = Meanings
game-hurry = Time is short:
paused-storage = Paused: the server cannot save just now. The game goes on when it can.
paused-restart = The server restarted. Clocks wait for everyone to return.
draft-letter = Type a letter for this cell, or the whole word.
draft-trace = Go to the word's first letter and trace it: arrows, clicks or a drag.
draft-places = Tab: place { $index } of { $count }
draft-no-place = This does not fit with one new letter.
menu-title = Game menu
menu-continue = Continue
menu-pass = Pass
menu-pass-question = Pass this turn?
menu-end-turn = Give up the second letter
menu-end-turn-question = End your turn without a second letter?
menu-claim = Claim the game
menu-claim-question = Count the game as lost for whoever has gone?
menu-hint = Hint (sets no record)
menu-words = Words of this game
menu-offer-draw = Offer a draw
menu-offer-draw-question = Offer to end this game in a draw?
menu-accept-draw = Accept the draw
menu-accept-draw-question = End this game in a draw?
menu-decline-draw = Decline the draw
menu-resign = Resign
menu-resign-question = Resign and lose this game?
menu-abort = Leave the game
menu-abort-question = Not everyone has moved yet, so the game will not count. Leave?
menu-leave-for-now = To the lobby (the game waits)
menu-to-lobby = To the lobby
menu-block = Block someone
menu-report-missing = Report a missing word
exit-resigned = resigned
exit-timed-out = out of time
exit-abandoned = left
ending-board-full = The board is full
ending-no-moves = No move is possible
ending-all-passed = Everyone passed three times
ending-draw-agreed = Draw by agreement
ending-others-left = The game ended early
ending-aborted = The game does not count
hint-cell = Hint: a good word of { $letters } letters has its new letter in { $cell }.
keys-hint-more = Ctrl-G tells more.
hint-letter = Hint: put { $letter } in { $cell }.
keys-hint-word = Ctrl-G shows the word.
hint-word = Hint: { $word }
warning-switch = Warn of blunders
warning-about = The coach will warn you before a blunder. A warning counts as a hint.
warning-title = Are you sure?
warning-take-back = Take it back
warning-play-anyway = Play it anyway
warning-longer = { $word } in { $cell } scores too little: a longer familiar word is there.
warning-opens = { $word } in { $cell } opens a word of { $letters } letters to your opponent.
warning-leaves = { $word } in { $cell } leaves your opponent a cell for a word of { $letters } letters.
warning-follow-up = { $word } in { $cell } misses a move that prepares a longer second word.
warning-later = { $word } in { $cell } will cost you points over the next turns.
warning-unchecked = The coach could not check this move, so it was played.
warning-lapsed = Time was running out, so your move was played.
words-reported-missing = Thank you. { $word } is reported as a missing word.
words-reported-junk = Thank you. { $word } is reported as not a word.
words-report = Not a word
words-report-about = Report { $word }
words-report-meaning = Wrong meaning
words-report-missing-question = Tell the operator that { $word } should be playable?
words-report-junk-question = Tell the operator that { $word } is not a word?
words-reported-meaning = Thank you. The meaning of { $word } will be looked at.

study-retry = Try again
study-retry-title = Try again · { $number } of { $count }
study-waiting = The coach is looking through the game.
study-no-mistakes = This game has no mistakes of yours to try again.
study-you-played = You played { $word }: { $verdict }.
study-you-passed = You passed: { $verdict }.
study-find-better = Find a better move.
study-find-rare = Only a rare word does much better.
study-good-enough = { $word } is about as good as the coach's advice.
study-coach-had = The coach had { $word }
study-answer = The coach would play { $word }.
study-kept = The answer has joined your missed words.
study-another-try = Try another move
study-skip = Skip this one
study-summary = Put right at the first try: { $mended } of { $count }.
study-start-over = Start over
study-to-review = Back to the review
study-analyse = Analysis board
study-analysis-title = Analysis · move { $number }
study-try-a-move = Try moves for either side.
study-in-the-game = The game went on: { $word }.
study-end = The game ends here.
study-best-moves = The coach's best moves
study-rare = rare
study-then = Then { $word }.
study-exact-win = Exact: with the best moves, { $name } wins by { $points }.
study-exact-draw = Exact: with the best moves it is a draw.
study-back = ‹ Move back
study-forward = Move forward ›
study-to-game = Drop the tried moves
study-ask-again = Ask the coach again
study-play-on = Play on against a bot
study-play-on-about = You take the side that is to move ({ $name }), in a private game with no rating or points.

puzzle-task = Find the longest word: it has { $letters } letters. Your first real word counts.
puzzle-played = Already played
puzzle-settle = The longest word here is worth { $best }, and you have one try. Play this one?
puzzle-found = You found the best word!
puzzle-not-found = There is a longer word.
puzzle-yours = Your word
puzzle-best = The answer
puzzle-placed = { $name }, { $letter } in { $cell }
puzzle-streak = Streak
puzzle-share = The line below can be shared: it gives nothing away. At midnight UTC a new puzzle comes, and this one's answer opens among the past ones.

## The guided game

lesson-offer = Learn to play in a minute
lesson-title = Guided game · { $step } of { $steps }
lesson-pupil = You
lesson-coach = Coach
lesson-first = A move adds one letter and makes a word through it. Type { $word } and press Enter: it needs just one new letter, { $letter }.
lesson-first-brief = A move adds one letter to make a word. Type { $word } and press Enter.
lesson-first-touch = A move adds one letter and makes a word through it. Tap the marked cell, pick { $letter }, tap the letters of { $word } in order, and press Play. Or just type it.
lesson-mouse = With a mouse: click { $cell }, the letter { $letter }, and then the word's tiles.
lesson-scored = Well played! Each letter of the word is a point.
lesson-second = A word may turn corners, but not go diagonally or use a cell twice. Type { $word }, and watch its path.
lesson-second-brief = A word may turn corners, but not go diagonally. Type { $word }.
lesson-second-touch = A word may turn corners, but not go diagonally or use a cell twice. Put { $letter } in the marked cell, and make { $word }.
lesson-third = Now find a word of your own: any common noun that needs one new letter. Enter on an empty line gives a hint.
lesson-third-brief = Now find a noun of your own. Enter on an empty line gives a hint.
lesson-third-touch = Now find a word of your own: any common noun that needs one new letter.
lesson-done = That is the whole game! A real one goes on until the board is full, and most points wins.
lesson-go-on = Continue
lesson-hint = Hint
course-title = Lessons: how to win
course-about = The longest word does not always win. Three short lessons show what does.
course-none = The lessons need words that this server's list does not have.
course-step = { $name } · { $step } of { $steps }
course-cells = Safe cells
course-cells-task = { $word } fits in two places, and one opens a long word. Play the safe one.
course-cells-moral = Your letter stays on the board for your opponent to use. When a word fits in several places, pick the cell through which nothing long can be read.
course-reply = The reply
course-reply-task = { $word } is tempting. Find a word that does better once the reply is counted.
course-reply-moral = A move is worth its points less those of the reply. Before you play a long word, see whether one more letter makes it a longer one.
course-endgame = The endgame
course-endgame-task = It is { $score }, with two cells left. { $word } loses. Find a move that wins.
course-endgame-moral = Near the end you can count it all. The cell that you leave is your opponent's, so choose the cell and the letter that leave the least there.
course-good = Good: you give little away.
course-opened = Your letter in { $cell } opens a longer word.
course-too-little = Another move gains more.
course-won = You win { $score }!
course-drawn = Only a draw, { $score }.
course-lost = You lose { $score }.
course-exchange = { $word }, and the reply is { $reply }.
course-no-reply = { $word } leaves no familiar word.
course-again = Try another move
course-next-position = Next position
course-next-lesson = Next lesson
course-list = All lessons

## Result and review

result-you-win = You win!
result-winner = { $name } wins
result-draw = A draw
result-shared = First: { $names }
result-you-share = You share first place
result-aborted = Aborted
result-missed = Best one missed
result-rematch = Rematch
result-to-rematch = Go to the rematch
result-accept-rematch = Accept the rematch
result-rematch-offered = Rematch offered
result-take-back = Take the offer back
result-rematch-declined = There will be no rematch this time.
result-new-opponent = New opponent
result-review = Review the game
result-leave = Leave the table
result-next-bot = Next: { $bot }
result-next-game = Next game
result-block = Block
result-close = Close
result-series = series { $wins }:{ $losses }
result-two-bests = Your best game and longest word yet!
result-best-game = Your best game yet!
result-longest-word = Your longest word yet!
result-best-word = Best word
result-your-accuracy = Your accuracy
result-your-best-word = Your best word
result-report = Report
result-keep = Keep this game
result-watch-rematch = Watch the rematch
review-title = Review · move { $number } of { $count }
review-played = played
review-reply = reply
review-better = better
review-other = also possible
review-rare = rare word
review-reply-caption = The reply that it allows
review-better-caption = Better, but not played
review-other-caption = Possible, but not played
review-gains = It is worth { $points ->
    [one] { $points } point
   *[other] { $points } points
    } more than the move that was made.
review-loses = It is worth { $points ->
    [one] { $points } point
   *[other] { $points } points
    } less than the move that was made.
review-shorter-reply = After the better move, the reply would have been shorter.
review-as-good = It is about as good as the move that was made.
review-prepares = It prepares a second word in the same turn: { $word }.
review-no-word = There was no word to play.
review-let-count = The players let this word count.
review-next-mistake = Next mistake
review-summary = Summary and chart
review-turning-point = Turning point
review-turned-at = Turning point: move { $number }
review-progress = Moves judged
review-refused = The moves cannot be judged now. { $reason }
review-inaccuracies = { $count ->
    [one] { $count } inaccuracy
   *[other] { $count } inaccuracies
    }
review-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
    }
review-blunders = { $count ->
    [one] { $count } blunder
   *[other] { $count } blunders
    }
review-accuracy = Accuracy
review-lead = Who was winning (↑ { $name })
review-opened = It leaves the opponent { $word }.
review-moves = Moves
coach-best = Best move
coach-good = Good move
coach-inaccuracy = Inaccuracy
coach-mistake = Mistake
coach-blunder = Blunder
coach-cost = { $grade } · { $points ->
    [one] −{ $points } point
   *[other] −{ $points } points
    }
coach-longer-word = A longer word was there, of { $letters } letters.
coach-opened = It opens { $word } to the opponent.
coach-gave-away = It leaves the opponent a good cell, { $cell }, for { $word }.
coach-follow-up = Another first word prepares a longer second one.
coach-passed = There was a word to play.
coach-costs-later = Another move gains more in the turns that follow.
coach-advice = Better was { $word }
coach-rare-advice = Better was a word that few people know: { $word }
coach-exact = Exact: worked out to the end.
coach-rough = The coach is less sure here.
coach-fault-longer-word = Missing a longer word
coach-fault-opened = Opening a long word
coach-fault-gave-away = Giving away a good cell
coach-fault-follow-up = Not preparing the second word
coach-fault-costs-later = Not looking ahead
coach-fault-passed = Passing with a word to play

## Leaderboard and profile

leaders-all-time = all time
leaders-week = this week
leaders-you = (you)
leaders-top = Leaders
leaders-empty = No finished games here yet. Be the first!
leaders-empty-rating = No rated games here yet. With an account, play a person or a bot from the ladder.
leaders-empty-records = No records yet. They come from classic 5×5 games with no hints and no chosen start word.
leaders-empty-words = No records yet. They come from public classic 5×5 games with no hints and no chosen start word.
leaders-empty-puzzles = Nobody has scored in the daily puzzle yet.
leaders-empty-training = Nobody has solved a puzzle here yet.
shortfall-helped = No points or records: the coach gave a hint or a warning.
shortfall-continued = No points or records: the game began from a position of another.
shortfall-uncontested = No points or records: those need more words from both sides.
shortfall-repeated = No points or records: you have played this opponent often of late.
shortfall-allowed = No rating, points or records: a word (*) was let count.
shortfall-friendly = No rating, points or records: this was a friendly game.
shortfall-forfeit = A forfeit: with no move made, no rating changes.
daily-late = late
daily-ahead = play now
daily-begun = begun
daily-about = One position, the same for everyone. You have one try and { $minutes } min from the moment that you see it.
daily-too-late = Time is up. A word now scores nothing, but keeps your streak.
daily-found-late = Too late: only the streak is kept.
daily-past = Past puzzles
daily-past-about = For practice: these score nothing, and show their answers.
daily-tried = your try: { $letters }
drill-start = Start
drill-missed = Missed words
drill-streak = streak { $count }
drill-solved = Solved
drill-best = Best
drill-due = Left
drill-right = Solved!
drill-wrong = Here is the answer
drill-longest = Find the longest word. Letters in it: { $letters }.
drill-advised = Find the word that the coach advised. Letters in it: { $letters }. The new one goes in { $cell }.
drill-safest = Find the best move: your points, less those of the longest word that it leaves the opponent.
drill-again = Once more
drill-next = Next
drill-give-up = Show the answer
drill-give-up-question = Give up this puzzle? It counts as a miss.
drill-missed-about = Words that you could have played in your own games.
drill-puzzles-about = One position after another, each chosen for your puzzle rating.
rush-best = best { $count }
rush-about = Solve as many puzzles as you can in three minutes. Each is harder than the last.
rush-skip = Skip
rush-end = Finish
rush-end-question = Finish now? Your score so far counts.
rush-new-best = Your best rush yet!
look-up-title = Look up a word
look-up-prompt = Word:
look-up-about = Type any word to see what it means, and whether it can be played.
look-up-report = Report a wrong meaning
profile-results = Results
profile-open = Profile
profile-games = Games
profile-bots = Bots
profile-settings = Settings
profile-keys = SSH keys
profile-tally = { $wins } won, { $draws } drawn, { $losses } lost
profile-against = Your games with them
profile-no-games = No finished games yet.
profile-no-bots = No games against a bot have counted yet.
profile-winner = winner: { $names }
profile-draw = draw
history-all = All games
history-title = Games: { $name }
history-none = There are no such games.
history-older = Older games
history-latest = Latest games
history-any-language = All languages
history-any-opponent = anyone
history-opponent = Opponent: { $name }
history-find = Find the games
profile-challenge = Challenge
profile-block = Block { $name }
profile-block-question = You will not see their chat or offers, and will not be paired. Block?
profile-unblock = Unblock { $name }
complaint-someone = Report someone
complaint-speaker = Report someone in the chat
complaint-about = Report { $name }
complaint-question = What for? The operator will also see what this player said in your chats.
complaint-cancel = Cancel
complaint-chat = Abuse or spam
complaint-name = An offensive name
complaint-cheating = Cheating
complaint-stalling = Stalling or leaving games
complaint-sent = Your report has gone to the operator.
profile-keys-about = Each of these SSH keys opens the account.
profile-no-keys = No SSH keys. To add one, connect with it over SSH and sign in with your password.
profile-form = Recent games
profile-different-words = Different words played
profile-mean-accuracy = Mean accuracy
profile-reviewed-games = Latest reviewed games
profile-commonest-mistake = Commonest mistake
profile-accuracy-chart = Accuracy, game by game
profile-no-reviews = No games in this language have been reviewed yet.
profile-daily-streak = Daily streak

## How to play

rules-tab-game = The game
rules-tab-keys = Keys
rules-tab-royal = Royal Square
rules-tab-clocks = Clocks and rating
rules-game =
    On your turn, add one letter next to a filled cell and make a word that runs through it. The word may turn corners, but not go diagonally or use a cell twice. It scores a point a letter.

    A word is a common noun in its dictionary form: singular, unless it has only a plural. No names, abbreviations, diminutives or slang. No word is played twice. A refused word costs nothing but time.

    The game ends when the board is full or no move is left, and most points wins. If everyone passes three times in a row, it is a draw.
rules-keys =
    Type the word and press Enter. The board shows where it goes, with the new letter in [brackets]. Tab or Space shows its other places.

    Or pick a cell with the arrows or the mouse and put a letter in it. Then go to the word's first letter, press Space, and trace it with the arrows. Clicking or dragging works too.

    Any keyboard layout will do: keys go by their place.

    Esc or / opens the menu, which shows a Ctrl key for most things. Ctrl-U clears the word, Ctrl-L repaints the screen, and Ctrl-C disconnects.
rules-royal =
    Diagonal cells are neighbours too, both for the new letter and for the word.

    With two players a turn is double: two letters, each making its own word. You may give up the second one. With three or four players, turns are single.

    A word that can already be read on the board is forbidden, even if nobody has played it.
rules-clocks =
    Per turn: running out passes the turn, and the third time in a row loses the game. With a bank of time or in a correspondence game, running out loses.

    If someone leaves or runs out of time before everyone has moved, the game does not count. If you are disconnected your seat is kept, but after a while the others may claim the game.

    A game is rated when every player has an account. There is a rating for each language; a ? marks one that is still uncertain. A game against a bot is rated if you ask for that. Only a contested game with no hint earns anything, up to four a day with one opponent.

## Refusals

tournament-title = Tournament
tournament-arena = Arena
tournament-arena-is-on = The arena is on
tournament-rounds = Rounds
tournament-minutes = { $count } min
tournament-round-count = { $count ->
    [one] { $count } round
   *[other] { $count } rounds
}
tournament-in-minutes = in { $count } min
tournament-in-hours = in { $count } h
tournament-in-days = in { $count } days
tournament-in-time = in { $time }
tournament-starts = Starts: { $time }
tournament-download-standings = Standings as CSV
tournament-download-games = Games as CSV
tournament-open = taking entries
tournament-playing = on now
tournament-finished = finished
tournament-cancelled = cancelled
tournament-entrants = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
tournament-all-play-all = all play all
tournament-swiss = Swiss
tournament-round-of = Round { $round } of { $rounds }
tournament-away = away
tournament-withdrawn = withdrawn
tournament-removed = removed
tournament-trophies = { $count ->
    [one] { $count } tournament won
   *[other] { $count } tournaments won
}
tournament-send = Players enter with:
tournament-invited = You are invited: { $name }
tournament-private = { $name } (private)
tournament-form-name = Name
tournament-form-system = System
tournament-form-length = Length
tournament-form-start = Start
tournament-form-on-my-word = when I say
tournament-form-start-about = Leave it empty to start when you say.
tournament-form-no-such-time = There is no such time in that zone. The clocks may go forward that night.
tournament-form-no-such-zone = The server does not know your time zone. Give the time in the zone that the form names.
tournament-form-submit = Make the tournament
tournament-form-name-about = It can go without a name.
tournament-form-rounds-about = All play all if there are rounds enough, and otherwise Swiss.
tournament-form-arena-about = Finish a game and get the next, until the time is up.
tournament-form-private-about = Not listed. Only those invited can enter and watch.
tournament-form-no-chat = No chat
tournament-form-no-chat-about = Nobody can write in it or in its games. You can change this later.
tournament-enter = Take part
tournament-start = Start now
tournament-start-question = Start with those who have entered?
tournament-withdraw = Withdraw
tournament-stop = Stop after this game
tournament-withdraw-question = You will not be paired. You keep your points, and may come back.
tournament-cancel = Cancel the tournament
tournament-cancel-question = It ends now, with no winner. Games in play go on as ordinary ones.
tournament-remove = Remove
tournament-remove-question = { $name } will not be able to come back.
tournament-back = To the tournament
tournament-standings = Standings
tournament-results = Results
tournament-column-points = pts
tournament-column-games = games
tournament-column-buchholz = Buch
tournament-column-berger = Berg
tournament-column-wins = wins
tournament-points = Points
tournament-buchholz = Buchholz
tournament-berger = Berger
tournament-wins = Wins
tournament-scoring = A win is 2 points and a draw 1. Equal points are ranked by Buchholz (the opponents' points), then Berger (those times the points taken from each), then games won.
tournament-top-of = the top { $shown } of { $count }
tournament-round = Round { $round }
tournament-earlier = Earlier results
tournament-latest = Latest results
tournament-note-ahead = soon
tournament-note-draw = draw
tournament-note-bye = no opponent
tournament-note-forfeit = by forfeit
tournament-note-nobody = neither played
tournament-note-short = too short to count
tournament-note-void = not counted
tournament-menu = Menu
tournament-nobody = Nobody has entered yet.
tournament-entries-open = Taking entries
tournament-awaits-organiser = Starts on the organiser's word
tournament-last-games = Time is up: the last games are on
tournament-first-place = First place: { $names }
tournament-no-winner = No winner: too little was played
tournament-was-cancelled = The tournament is cancelled
tournament-cancelled-by-organiser = Cancelled by the organiser
tournament-cancelled-by-operator = Cancelled by the operator
tournament-cancelled-organiser-gone = Cancelled: the organiser has left the server
tournament-cancelled-not-started = Cancelled: the organiser never started it
tournament-cancelled-too-few = Cancelled: too few players came
tournament-game-goes-on = Your game goes on as an ordinary one.
tournament-until-start = starts in
tournament-until-round = games start in
tournament-until-forfeit = forfeit in
tournament-until-end = ends in
tournament-absent = Waiting for: { $names }
tournament-only-watching = It has already started, so you can only watch.
tournament-ask = Ask to be let in
tournament-you-may-ask = It has already started, but the organiser can still let you in.
tournament-you-asked = You have asked to be let in. Wait here for the organiser.
tournament-from-next-round = You are in, and play from the next round.
tournament-held = The organiser is holding the next round.
tournament-held-arena = The organiser is holding new games.
tournament-until-resumption = goes on in
tournament-chat-is-off = Chat is off
tournament-words = Words and scores
tournament-tally = words: { $words } · score: { $score }
organiser-hold = Hold the next round
organiser-hold-arena = Hold new games
organiser-go-on = Let it go on
organiser-latecomers = Let someone in
organiser-latecomers-about = Whoever is late asks by the invitation, and then appears here: { $way }
organiser-asking = Asking to be let in: { $names }
organiser-let-in = Let in: { $name }
organiser-decline = Say no: { $name }
organiser-chat = Manage the chat
organiser-chat-off = Turn the chat off
organiser-chat-on = Turn the chat on
organiser-muting = Mute or unmute
organiser-muting-about = It holds in the tournament and in its games.
organiser-mute = Mute: { $name }
organiser-unmute = Unmute: { $name }
organiser-delete = Delete a message
organiser-delete-question = Delete this for everyone? { $name }: { $text }
tournament-you-forfeited = You did not play your last game, so it counts as lost.
tournament-they-forfeited = Your last opponent did not play, so you get the win.
tournament-too-short = Your last game ended too soon to bring points.
tournament-you-are-in = You are in. Your game will start by itself.
tournament-you-withdrew = You are not being paired. Take part again to play on.
tournament-next-first = Your opponent: { $name }. You move first.
tournament-next-second = Your opponent: { $name }. You move second.
tournament-seeking = Looking for your next opponent.
tournament-you-rest = You sit this round out.
tournament-your-bye = You have no opponent this round, and get a win.
tournament-others-play = The others are finishing their games.
tournament-your-place = Your place: { $rank } of { $count }
tournament-called = Your next tournament game is paired, and will start by itself.
tournament-called-away = Your tournament game is waiting. End this one soon, or you lose it.
tournaments-empty = No tournaments yet.
tournaments-title = Tournaments
tournaments-yours = Your tournament
tournaments-new = New tournament
tournaments-about = Enter one, or run your own. Games start by themselves. Yours have a ★.

foul-game-over = The game is over.
foul-not-your-turn = It is not your turn.
foul-too-short = A word has at least two letters.
foul-bad-cell = The letter goes in an empty cell next to a filled one.
foul-does-not-fit = The word does not fit: it must run through one new letter.
foul-two-letters = The word needs two new letters, and a move adds one.
foul-on-board = The word is already on the board. It must need your letter.
foul-start-word = That is the start word, and it counts as played.
foul-played = That word has already been played.
foul-played-by = Already played by { $name }.
foul-unknown-word = That word is not in our dictionary.
foul-name = That is a name. Only common nouns count.
foul-abbreviation = That is an abbreviation, and those do not count.
foul-diminutive = That is a diminutive or an augmentative, and those do not count.
foul-slang = That is slang, dialect or rude, and those do not count.
foul-not-a-noun = That is not a noun. Only nouns count.
foul-nonstandard = That is not a standard word.
foul-form = That is a form of “{ $word }”. Only the dictionary form counts.
refused-start-length = That start word gives unequal turns. Lengths that work: { $lengths }.
refused-start-word = The start word is not in the dictionary.
refused-setup = A game cannot start with these settings.
refused-letter = “{ $letter }” is not a letter of this game's alphabet.
refused-spelling = A word has at most { $most } letters.
refused-stale = The position has changed. Look again.
refused-not-seated = You are not playing in this game.
refused-seat-elsewhere = Another screen of yours holds this seat.
refused-no-claim = Nobody has been gone long enough.
refused-no-draw = The offer of a draw has lapsed.
refused-one-offer = You can offer a draw again after your next move.
refused-unknown-visitor = This needs the SSH key or the password of your account.
refused-no-appeal = That request has lapsed.
refused-take-back-asked = You can ask once a move, and only when no other request is waiting.
refused-nothing-to-take-back = You have no move that can be taken back.
refused-terms-settled = Only the host of a private table can change this, before the others have agreed to play.
refused-kindness-program = A program cannot agree to a head start or any other kindness.
refused-appealed-already = You can ask once a move, and once for a word.
refused-unfit-word = A rude, slang or banned word cannot be let count.
refused-appeal-here = A word can be let count only at a table of friends.
refused-too-many-appeals = You can ask no more in this game. Requests that failed: { $most }.
refused-follows-guest = A guest can be followed once they have an account.
refused-too-many-follows = You can follow at most { $most } players. Unfollow one first.
refused-no-familiar-word = No familiar word fits now. You can pass.
refused-nothing-to-compare = There are no ratings or earlier games to go by yet. After one game, the result offers a fair head start.
refused-hint = Hints are only for games against bots, unless the table allows them.
refused-hint-rated = A rated game has no hints.
refused-review = A game can be reviewed once it is over.
refused-coach-now = The coach can help once your rated game is over.
refused-position-in-play = A rated game or an open puzzle has such a position now, so the coach must wait.
refused-too-many-reviews = Your address has reached its limit of new reviews: { $most } in { $minutes } min. Try again soon.
refused-review-unfinished = The review is not ready yet. Ask again, and the coach will go on from where it stopped.
refused-too-many-analyses = Your address has reached its limit of analysed positions: { $most } in { $minutes } min. Try again soon.
refused-coach-busy = The coach is busy, and its queue of { $most } is full. Try again in a minute.
refused-lookup = Words can be looked up once your rated game or daily try is over.
refused-ladder-format = A rated game against a bot is classic 5×5 for two.
refused-already-tried = You have had today's try. A new puzzle comes at midnight UTC.
refused-puzzle-over = That puzzle's day is over.
refused-no-puzzle = This server's word list is too small for a puzzle.
refused-no-such-move = The game has no such move.
refused-line-too-long = A line of analysis has at most this many moves: { $most }.
refused-no-task = That puzzle is no longer open on this screen.
refused-short-word = That is a word, but a short one. Letters needed: { $letters }.
refused-time-is-up = Time is up.
refused-nothing-due = No missed words are due. They come from your own games.
refused-no-day = That day's puzzle is not open for practice.
refused-no-game = There is no such game.
refused-no-player = There is no player of that name. Check the spelling.
refused-no-table = No such table or tournament: the code is wrong, or very old.
refused-table-closed = This table was closed before its game began. Ask for a new invitation.
refused-table-expired = This invitation expired before its game began. Ask for a new one.
refused-private-game-over = This game is over, and only its players can see it.
refused-chat-closed = The chat of this game is closed.
refused-no-tournament = No such tournament.
refused-not-organiser = Only the organiser can do that.
refused-tournament-started = The tournament has already started.
refused-tournament-over = The tournament is over.
refused-tournament-too-few = It takes at least two players to start.
refused-tournament-removed = You have been removed from this tournament.
refused-not-entered = That player is not in this tournament.
refused-no-rounds-left = The last round is already paired.
refused-no-free-place = All play all here, and no place is free.
refused-has-not-asked = That player has to open the invitation and ask first.
refused-stays-out = That player has withdrawn again, and can only come back by themselves.
refused-entry-declined = The organiser has not let you in.
refused-too-many-asking = Too many wait for the organiser: at most { $most }. Try again later.
refused-nothing-to-hold = There are no coming games to hold.
refused-tournament-chat = The organiser has turned the chat off.
refused-muted-by-organiser = The organiser has muted you in this tournament and its games.
refused-early-draw = In a tournament, a draw needs half of the board played.
refused-tournament-full = The tournament is full: it takes { $most } players.
refused-too-many-tournaments = You can organise at most { $most } tournaments at once.
refused-too-many-entries = You can be in at most { $most } tournaments at once.
refused-tournament-name = A name has at most { $most } visible characters.
refused-tournament-time = The start must be in the future, and within { $most } days.
refused-tournament-minutes = An arena lasts from 1 to { $most } minutes.
refused-tournament-rounds = A tournament has from 1 to { $most } rounds.
refused-tournament-clock = A tournament allows 1 to { $turn } s a turn, or up to { $bank } min + { $increment } s.
refused-no-seat = No guest has that code. It is mistyped, or has run out.
refused-table-full = The last seat has been taken.
refused-already-playing = Finish your live game first.
refused-too-many-games = You have reached the limit of { $most } such games. Finish one first.
refused-too-many-offers = You have reached the limit of { $most } open tables and challenges.
refused-too-many-keys = An account holds at most { $most } keys. Remove one first.
refused-too-many-blocks = You can block at most { $most } players. Unblock one first.
refused-needs-account = That needs an account: a guest gets one by setting a password.
refused-people-only = A program plays by quick match, or when it is challenged.
refused-needs-key = The API needs an SSH key. Make one with ssh-keygen, and pass it with -i.
refused-persons-key = That key is a person's. A program needs its own: ssh -i KEY -o IdentitiesOnly=yes
refused-unavailable = That player is not available.
refused-asked-recently = You asked that player a moment ago. Try again in a few minutes.
refused-yourself = That is you.
refused-name-length = A name has { $least } to { $most } characters.
refused-name-characters = Each word of a name begins with a letter or a digit, and may also have _ - . and '.
refused-name-taken = That name, or one that looks the same, is taken.
refused-guests-name = That name is taken by a guest. If it is you, come back with your code. If not, choose another.
refused-name-reserved = That name would pass for the server or its bots. Choose another.
refused-names-alike = Two of the names look the same. Change one of them.
refused-device-game-size = A table has at most four seats, and at least two people must be at this device.
refused-password-length = A password has { $least } to { $most } characters.
refused-wrong-password = Wrong name or password.
refused-recovery-code = Wrong name or recovery code. A code works only once.
refused-would-leave = You are still the guest. See what you would leave, and agree to that first.
refused-last-way-in = That is your only way in. Set a password first.
refused-key-in-use = That key opens another account. Remove it there first.
refused-too-many-attempts = Too many attempts. Try again in a few minutes.
refused-too-fast = Not so fast. Try again in a moment.
refused-too-many-exports = You have downloaded your data too often of late. Try again later.
refused-muted = The operator has muted you.
refused-banned = The operator has banned you from this server.
sanction-until = This ends on { $time } UTC.
sanction-reason = Reason: { $reason }
sanction-network = Your network is banned from this server.
sanction-title = From the operator
sanction-close = Close
refused-overloaded = The server is too busy to start a new game just now. Try again in a minute, or wait in the queue for a quick match.
refused-busy = The server is busy. Try again in a moment.
refused-internal = Something went wrong on the server. Try again in a moment.
refused-storage = The server cannot use its database just now. Try again in a moment.
refused-damaged = What is stored of this is damaged, so it is set aside for the operator.
refused-dead-link = This link has been used, or is too old. Get a new one where you got it: from the SSH command “web”, or in a guest's settings.
refused-dead-invitation = This invitation is mistyped, too old or withdrawn. If you have set a password, sign in with that. If not, ask for a new one.
refused-chat-turned-off = This chat is turned off on this server.
refused-web-is-off = This server has no web pages.
refused-unknown-push-service = This server sends no notifications through this browser's service.

## Outside the screens

bye-quit = Thanks for playing Balda!
bye-idle = Disconnected, since no key was pressed for a long time.
bye-flood = Disconnected for sending far more input than the server could take.
bye-restart = The server is restarting. Your games are saved; connect again in a moment.
bye-deleted = Your account has been deleted.
bye-kicked = The operator has disconnected you.
bye-invitation-withdrawn = The operator has withdrawn your invitation.
bye-signed-out = This browser has been signed out.
announcement-line = Announcement: { $text }
operator-contact = To reach the operator: { $contact }
bye-seat-kept = Your seat is kept. To return: { $line }
bye-guest = To come back under this name: { $line }
bye-way-back = To return: { $line }
bye-password-changed = This account's password has been changed. Sign in again.
shell-needs-terminal = This needs a terminal. Run: { $line }
shell-with-a-password = To be asked for the password, put your name in this line, without spaces: ssh -o PreferredAuthentications=password -l NAME { $line }
shell-too-long = A command has at most { $most } bytes.
shell-to-move = To move: { $name }
shell-older-games = For older games, add --before { $id }
shell-invite-bot = A table for two has no seat for a bot. Add --players 3 or --players 4.
shell-here-seats = --players counts the people here and any bot or friend, and a table has at most four seats.
shell-here-names = --names has more names than --here has people.
shell-no-turns = No game waits for you.
shell-review-estimate = The next moves are estimates.
shell-playable = It can be played.
shell-model-written = The meaning is model-written, and may be wrong.
shell-operator-written = The meaning is this server's own.
shell-web-link = Open this in a browser to sign in. It works once, for { $minutes } min. Do not share it.
shell-help =
    Balda: add a letter to the grid and make a word through it.

    To play:  ssh { $host }

    With a terminal, after  ssh -t { $host }
      play [--lang uk|ru|en] [--variant classic|royal] [--players 2-4]
    {"       ["}--size 4-9] [--bot novice|casual|club|expert|master|NUMBER] [--rated]
      play --here 2-4 [--names A,B]   a game for the people at this keyboard
      puzzle [--lang uk|ru|en]   train on puzzles
      invite           open a table for a friend, with the options of play
      join CODE        join a friend's table or a tournament
      watch ID         watch a game
      resume CODE      return to a guest's seat
      enter CODE       come in by the operator's invitation

    For reading, after  ssh { $host }  (add --json for scripts)
      leaderboard [--by rating|points|game|word|daily|puzzles|rush]
    {"       ["}--lang uk|ru|en] [--week]
      bots             the bots and their ratings
      games            the public games being played
      games --player NAME [--opponent NAME|bot:LEVEL] [--lang L] [--before ID]
    {"                   "}a player's finished games, 100 at a time
      export [CODE]    all that is stored about you; a guest gives their code
      game ID          one game
      review ID        the coach's review of a finished game
      inbox [--clear]  what waits for you, and what you have missed
      turns [--wait]   the games that wait for you; --wait waits for one
      player NAME      one profile
      define WORD      what a word means, and whether it can be played
      tournaments      those to come, running and recent
      tournament new --system rounds|arena [--rounds N] [--minutes N]
    {"       ["}--name TEXT] [--lang L] [--clock 45s|5+3] [--in 2h] [--private]
    {"       ["}--no-chat]
      tournament show ID [--csv], start ID, cancel ID, remove ID NAME
      tournament hold ID, continue ID, chat ID on|off
      tournament admit ID NAME, decline ID NAME, mute ID NAME, unmute ID NAME
      web              a link that signs a browser in to your account
      api              JSON lines, for a bot of your own
      help             this text

## The web pages

web-home-title = Balda, the word game
web-skip = Skip to the content
web-in-a-terminal = Or in a terminal, with nothing to install
web-host-key = Host key:
web-more-ways = More ways to play
web-needs-script = Playing needs JavaScript. Without it, use the SSH line on the home page.
web-rated-game = Rated game
web-anyone = anyone
web-send-this = Send a friend the link, or the line if they have a terminal:
web-game-is-on = Your game is on
web-to-the-game = To the game
web-look = Look
web-your-move = Your move
web-play = Play
web-clear = Clear the word
web-letters = The letter for the chosen cell
web-how-to-move = Tap a free cell and pick a letter, or type the word.
web-trace = Now tap or drag through the word, from its first letter.
web-place = Place { $index } of { $count } ›
web-making-a-move = Making a move
web-rules-move =
    Tap a free cell and pick a letter. Then drag through the word from its first letter, or tap its tiles in order, and press Play.

    Or just type the word and press Enter: the board shows where it goes. The up and down arrows show its other places. Any keyboard layout will do.
web-first-move = First move
web-previous-move = Previous move
web-next-move = Next move
web-final-board = Final board
web-send = Send
web-block-or-report = Block or report someone
web-copy = Copy
web-copied = Copied.
web-not-copied = The text is selected. Copy it from the browser's menu.
web-yesterday = Yesterday
web-find = Find
web-in-a-dictionary = Look it up in a dictionary
web-new-account = New account
web-with-a-key = If your account has an SSH key, this command prints a link that signs you in:
web-sign-in-as = Sign in as { $name }?
web-your-profile = Your profile
web-save = Save
web-saved = Saved.
web-sign-out = Sign out
web-guest-sign-out = A guest who signs out can come back only with the code above. Note it down first, or set a password.
web-reconnecting = No connection. Trying again…
web-to-play = Play a game
web-sounds = Sounds
web-sounds-about = Your turn, a refusal, the last ten seconds and the end.
web-resting = Paused. Touch the page to bring it up to date.
web-not-sent = The connection was lost. Check whether that went through.
web-no-such-page = There is no such page.
web-unreadable = The address or the form cannot be read.
web-unknown-value = `{ $word }` is none of { $known }
web-other-site = This did not come from one of the site's own pages, so nothing was done. If it did, the operator should check public_url.
web-go-back = Go back
web-no-cookie = Playing needs this site's cookie. Allow it in your browser, and try again.
web-signed-out = This browser has been signed out, so nothing was done. Sign in, and try again.
web-other-player = This browser is now signed in under another name, so nothing was done.
web-too-slow = The request took too long. Try again.
web-too-large = The request is too large. The limit in bytes is { $most }.
web-wrong-method = This address cannot be opened that way.
