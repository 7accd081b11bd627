app-name = Балда
window-your-turn = Ваш хід · Балда
too-small = Збільште вікно хоча б до { $columns }×{ $rows }.
too-much-input = Забагато тексту за раз, тому його пропущено.
hotkey-held = Мить. Enter — одразу, Esc — скасувати.
slow-answer = Сервер іще працює над цим…
text-dropped = Тут нікуди писати, тому текст пропущено. Зачекайте мить.
needs-unicode =
    Potribne koduvannia UTF-8.
    This terminal is not set to UTF-8, and Balda needs it.
    PuTTY: Window > Translation > Remote character set: UTF-8.
    Linux, macOS: pick UTF-8 in the terminal's settings, and run: export LC_ALL=C.UTF-8
    Phone apps: look for Encoding or Charset in the settings of this host.
needs-unicode-then = Then connect again. Enter goes on anyway, and Ctrl-C leaves.
answer-yes = так
answer-no = ні

## Назви

lang-own-name = Українська
lang-uk = українська
lang-ru = російська
lang-en = англійська
variant-classic = класична
variant-royal = королівська
level-novice = новачок
level-casual = аматор
level-club = знавець
level-expert = експерт
level-master = майстер
level-numbered = { $number }
level-novice-about = короткі прості слова
level-casual-about = повсякденні слова
level-club-about = бачить довгі слова
level-expert-about = знає рідкісні слова
level-master-about = прораховує ходи
name-guest = { $name } (гість)
name-program = { $name } (програма)
name-bot = бот-{ $level }
name-deleted = [видалено]
clock-per-turn = { $seconds } с на хід
clock-bank = { $minutes } хв + { $increment } с
clock-days = { $days ->
    [one] { $days } день на хід
    [few] { $days } дні на хід
   *[many] { $days } днів на хід
}
clock-none = без годинника
clock-reserve = { $days ->
    [one] запас { $days } день
    [few] запас { $days } дні
   *[many] запас { $days } днів
}
time-hours = { $hours } год { $minutes } хв
time-weekdays = пн вт ср чт пт сб нд
time-months = січня лютого березня квітня травня червня липня серпня вересня жовтня листопада грудня
terms-players = { $count } { $count ->
    [one] гравець
    [few] гравці
   *[many] гравців
}
terms-rated = рейтингова
terms-unrated = без рейтингу
terms-rated-if = рейтингова, якщо немає гостей
measure-rating = Рейтинг
measure-points = Усього очок
measure-game = Найкраща гра
measure-word = Найдовше слово
measure-daily = Задача дня
measure-puzzles = Задачі
measure-rush = Три хвилини

## Що роблять клавіші

key-space = Пробіл
does-choose = обрати
does-move = вибір
does-back = назад
does-quit = вийти
does-confirm = готово
does-cancel = скасувати
does-change = змінити
does-next-field = далі
does-recover = забули пароль
does-language = мова
does-word-language = мова гри
does-period = період
does-turn-pages = сторінки
does-all-games = усі ігри
does-profile = профіль
does-page = розділ
does-scroll = гортати
does-send = надіслати
does-stop-waiting = не чекати
does-play = зіграти
does-undo = стерти
does-cell = клітинка
does-start-path = почати слово тут
does-add-cell = додати
does-trace = вести
does-pass = пас
does-chat = чат
does-menu = меню
does-next-game = наступна гра
does-take-seat = грати тут
does-step = ходи
does-show-word = слова
does-hint = підказка
does-learn = пробна гра
does-course = уроки
does-report-missing = таке слово є!
does-report-junk = такого слова немає
does-next-move = далі
does-new-table = новий стіл
does-look-up = знайти
does-other-word = інше слово
does-report-meaning = хибне значення
does-give-up = здатися
does-skip = пропустити
does-finish = завершити
does-report-player = скарга
does-challenge = виклик
does-follow = у друзі
does-unfollow = прибрати
does-other-terms = інші умови
does-let-count = зарахувати
does-take-back = повернути хід

## Вітання й обліковий запис

welcome-title = Вітаємо
welcome-tagline = Додайте одну літеру й складіть із нею слово. Що довше слово, то більше очок.
welcome-start = Почати
welcome-start-guest = Почати як гість
welcome-wrong-password = Пароль не підійшов, тож ви гість. Спробувати ще раз можна через «Увійти».
welcome-account-exists = Ім'я з вашого SSH тут уже зареєстроване. Якщо воно ваше, оберіть «Увійти».
welcome-guest-exists = Ім'я з вашого SSH має гість. Якщо це ви, оберіть «У мене є код гостя».
door-title = За запрошенням
door-closed = Цей сервер лише для запрошених.
door-ask = Попросіть запрошення в того, хто ним керує.
door-ask-contact = По запрошення звертайтеся: { $contact }
door-have-code = У мене є запрошення
door-code-about = Введіть код із запрошення: 15 літер і цифр.
door-enrol = Вас запрошено
door-enrol-about = Оберіть ім'я, яке бачитимуть інші.
door-enrol-password = Оберіть ім'я й пароль. Наступного разу входьте з ними.
door-come-in = Зайти
door-slip = Запрошення до гри в балду
door-slip-for = { $name }: ваше запрошення до гри в балду
door-slip-link = У браузері:   { $link }
door-slip-line = У терміналі:  { $line }
door-slip-own = Нікому його не показуйте. Воно діє до { $time } або доки ви не задасте пароль.
door-slip-shared = Кожен, хто його має, може зареєструватися до { $time }.
example-start = карта
example-word = парта
example-caption = { $word } +{ $points }
field-name = Ім'я
field-password = Пароль
field-password-again = Ще раз
field-code = Код
field-password-current = Старий пароль
field-password-new = Новий пароль
field-password-new-again = Новий пароль ще раз
account-sign-in = Увійти
account-sign-in-about = Для облікового запису з паролем. Якщо забули його, натисніть Ctrl-R.
account-switch = Увійти під іншим іменем
account-keep-name = Зберегти ім'я (задати пароль)
account-set-password = Задати пароль
account-change-password = Змінити пароль
account-password = Пароль
account-password-about = З ним можна ввійти з будь-якого пристрою. Щонайменше 8 символів.
account-passwords-differ = Паролі не збігаються.
account-password-saved = Збережено. Входьте звідусіль зі своїм іменем і цим паролем.
account-rename = Змінити ім'я
account-rename-about = Лише літери, цифри, пробіли та _ - . '
account-interface = Інтерфейс
account-words = Мова гри
account-bell = Сигнал про ваш хід
account-friends-only = Чути лише друзів
account-friends-only-about = Без чату й викликів від тих, кого ви не додали в друзі.
push-title = Сповіщення
push-about = Приходять, лише коли вас немає в грі.
push-kind-move = Ваш хід
push-kind-challenge = Виклик
push-kind-friend = Друг за вашим столом
push-kind-tournament = Початок турніру
push-kind-result = Кінець партії
push-kind-message = Повідомлення
push-kind-clock = Час спливає
push-save = Запам'ятати вибір
push-turn-on = Увімкнути в цьому браузері
push-turn-off = Вимкнути в цьому браузері
push-offer-move = Сповістити про мій хід
push-offer-table = Сповістити, коли хтось прийде
push-offer-tournament = Сповістити перед початком
push-on = Сповіщення в цьому браузері ввімкнено.
push-failed = Не вдалося ввімкнути сповіщення. Спробуйте пізніше або в іншому браузері.
push-blocked = Браузер блокує сповіщення з цього сайту. Дозвольте їх у його налаштуваннях.
push-unable = Цей браузер не може показувати сповіщення з цього сайту.
push-install = На iPhone та iPad сповіщення працюють лише з початкового екрана. Торкніться «Поділитися», потім «На Початковий екран». Відкрийте гру звідти й увімкніть сповіщення.
push-more = І ще { $count }
account-link-key = Додати поточний ключ
account-link-key-question = Додати до облікового запису SSH-ключ, з яким ви прийшли? Наступного разу він впустить вас одразу.
account-key-in-use = поточний
account-remove-key = Вилучити { $key }
account-remove-key-question = Цей ключ ({ $algorithm }) більше не даватиме доступу до облікового запису, а браузери, що ввійшли за ним, вийдуть.
account-delete = Видалити обліковий запис
account-delete-about = Ім'я, ключі й рейтинги зникнуть назавжди, а в незавершених іграх вам зарахують поразку. Минулі ігри лишаться без вашого імені. Щоб видалити, введіть своє ім'я.
account-delete-mismatch = Це не ваше ім'я, тож нічого не видалено.
account-export = Завантажити свої дані
account-export-command = Ця команда збереже на вашому комп'ютері всі ваші дані та ігри:
account-export-copy = Скопіювати команду
guest-way-back = Продовжити деінде чи згодом
guest-code = Ваш код: { $code }
guest-note-code = Запишіть код повернення: { $code }
guest-code-about = Цей код поверне вас у будь-якому терміналі чи браузері, тож нікому його не показуйте. Він діє { $days } дн. після кожного візиту, а до першої гри — добу.
guest-in-a-browser = У браузері: { $link }
guest-make-link = Перейти в інший браузер
guest-link-about = Відкрийте цю сторінку в іншому браузері: оберіть у месенджері «Відкрити в браузері» або скопіюйте посилання. Воно одноразове й діє { $minutes } хв. Хто його відкриє, гратиме від вашого імені.
guest-resume = У мене є код гостя
guest-resume-about = Код поверне ваше ім'я, ігри й турніри.
guest-come-back = Повернутися
guest-is-it-you = Це ви?
guest-is-it-you-about = Це ім'я має гість. Якщо це ви, введіть свій код.
guest-no-code = Без коду оберіть інше ім'я або попросіть оператора повернути доступ.
guest-leave-title = Залишити це й увійти?
guest-leave-agree = Залишити це гостю
guest-leaves = Гостю лишиться: { $list }. Годинники не зупиняться. Щоб повернутися, запишіть код гостя: { $code }
guest-leaves-game = гра №{ $id }
guest-leaves-table = стіл №{ $id }
guest-leaves-entry = місце в турнірі №{ $id }
recovery-title = Код відновлення
recovery-about = Запишіть цей код: його показано лише раз. Якщо забудете пароль, із ним можна задати новий.
recovery-saved = Код записано
recovery-was-shown = Код показують лише раз. Якщо у вас його немає, створіть новий нижче.
recovery-get = Отримати код відновлення
recovery-replace = Новий код відновлення
recovery-replace-about = Із цим кодом можна замінити забутий пароль. Новий код скасовує попередній.
recovery-forgot = Забули пароль?
recovery-forgot-about = Введіть код відновлення, виданий разом із ним.
recovery-no-code = Без коду допоможе SSH-ключ облікового запису або оператор.
recovery-submit = Замінити пароль

## Зала

lobby-title = Зала
lobby-your-move = { $count ->
    [one] Ваш хід у { $count } грі
   *[other] Ваш хід у { $count } іграх
}
lobby-quick-match = Швидка гра
lobby-bot = З ботом
lobby-games = Ваші ігри
lobby-invitations = { $count ->
    [one] { $count } виклик
    [few] { $count } виклики
   *[many] { $count } викликів
}
lobby-tables = Столи
lobby-new-table = Новий стіл
lobby-watch = Дивитися гру
lobby-online = Хто в мережі
lobby-chat = Чат
lobby-puzzle = Задача дня
lobby-leaderboard = Таблиця лідерів
lobby-profile = Профіль і налаштування
lobby-rules = Як грати
lobby-crowd = у мережі: { $online }, шукають гру: { $waiting }
lobby-playing-now = Зараз грають
lobby-none-yet = поки що немає
lobby-group-play = Грати
lobby-group-between = Між іграми
lobby-group-train = Тренування
lobby-train-about = задачі, слова
lobby-group-people = Люди
lobby-group-you = Ви
lobby-today = Сьогодні
lobby-just-played = Щойно зіграно
lobby-with-a-friend = З другом
lobby-table-open = стіл відкрито
lobby-friend-coming = уже йде
lobby-line-to-send = Ваше запрошення:
lobby-friends = Друзі
lobby-friends-online = у мережі: { $count }
lobby-example = Приклад ходу
bot-title = З яким ботом?
bot-rated = На рейтинг: { $bot }
bot-practice = Без рейтингу: { $bot }
bot-all = Усі боти
bot-ladder = Драбина ботів
bot-all-about = Кожен бот виграє в попереднього приблизно три гри з чотирьох.
bot-in-full = { $bot }, рейтинг { $rating }
bot-next = ваш наступний
bot-column = Бот
bot-results = Ваші результати
bot-beaten = Ви здолали: { $count } із { $all }
bot-named = Без рейтингу, з підказками
chat-prompt = Сказати:
chat-empty = Поки що тихо. Привітайтеся!
list-empty = Зараз тут порожньо.
list-gone = (уже немає)
games-about = Тут на вас чекають заочні ігри, виклики й недограні ігри з ботами.
tables-about = Сідайте за чийсь стіл або відкрийте власний на своїх умовах.
watch-about = Публічні ігри, що тривають зараз. Найновіші — вгорі.
watch-empty = Зараз немає публічних ігор.
online-about = Оберіть гравця, щоб побачити його результати або викликати на гру.
games-your-move = ваш хід
games-waiting = Ваше місце: { $table }
games-own-table = Ваш стіл: { $table }
tables-by-code = Приєднатися за кодом
tables-by-code-about = Вставте надісланий рядок або введіть код із його кінця.
tables-code-length = У коді 10 літер і цифр.
online-challenge = Викликати за іменем
invited-challenge = { $name } викликає вас на гру
invited-rematch = { $name } пропонує реванш
queue-looking = { $count ->
    [one] Шукаємо суперника
   *[other] Шукаємо { $count } суперників
}
queue-others = Ще чекають
queue-nobody = Поки нікого. Ви лишаєтеся в черзі, доки не оберете бота.
queue-held = Чекаємо на вільний стіл
queue-held-about = На сервері йде стільки партій, скільки він витримує. Ваше місце в черзі збережено, і партія почнеться сама.
arrival-waits = Сервер дуже зайнятий. Ви ввійдете, щойно звільниться місце.
arrival-press-enter = Повертаєтеся до партії? Натисніть Enter, щоб увійти одразу.
arrival-sign-in = Повертаєтеся до партії? Увійдіть
queue-pick-bot = Обрати іншого бота
queue-lost = Ви вже не в черзі: у ній лишаються тільки ті, хто на зв'язку.
queue-again = Шукати знову

## Inbox

inbox-title = Вхідні
inbox-about = Що на вас чекає і що сталося, поки вас не було.
inbox-empty = На вас нічого не чекає, і ви нічого не пропустили.
inbox-clear = Позначити прочитаним
inbox-move = Ваш хід · { $name }
inbox-game-is-on = Ваша гра почалася · { $name }
inbox-low-clock = На ваш хід лишилося { $left } · { $name }
inbox-friend-seated = За вашим столом: { $name }
inbox-friend-waits = { $name } чекає за столом
inbox-table-expired = Час вашого столу чи виклику минув
inbox-table-closed = { $name } відмовляється від гри
inbox-seat-lost = Ви вийшли до початку гри й втратили місце
inbox-draw-offered = { $name } пропонує нічию
inbox-won = Перемога
inbox-lost = Поразка
inbox-lost-on-time = Час вийшов, поразка
inbox-lost-by-absence = Вас не дочекалися, поразка
inbox-with-rating = { $result }, рейтинг { $change }
inbox-starts-soon = Ваш турнір скоро почнеться
inbox-is-on = Ваш турнір уже триває
inbox-paired = На вас чекає наступна гра
inbox-forfeited = Ви пропустили гру, зараховано поразку
inbox-withdrawn = Ви не зробили ходу, тож арена більше не шукає вам суперника
inbox-removed = Вас знято з турніру
inbox-finished = Турнір завершено, ваше місце: { $rank }
inbox-minutes = { $count } хв
inbox-hours = { $count } год
inbox-days = { $count } дн.
inbox-ago = { $time } тому

## Столи

here-title = За одним екраном
here-about = Ходіть по черзі на цьому екрані. Гра без годинника, без рейтингу й рекордів.
here-player = Гравець { $number }
here-names-about = Введіть ім'я й натисніть Enter.
here-more-names-about = Введіть ще одне ім'я або просто натисніть Enter, щоб почати.
here-other = Також грає
here-other-about = Бот або друг, який приєднається зі свого пристрою.
here-nobody = ніхто
here-friend = друг онлайн
here-start = Почати гру
here-seat-note = за спільним екраном
here-move = Ходить { $name }
here-word = Ходить { $name }:
here-first-word = { $name }, 1 з 2:
here-second-word = { $name }, 2 з 2:
here-resign-question = { $name } здається й програє цю гру?
here-draw-question = Усі згодні завершити гру внічию?
here-back-question = Усі згодні повернути хід: { $word }?
here-other-players = Інші гравці
here-finished = Гру завершено
form-challenge = Виклик
form-opponent = Суперник
form-variant = Варіант
form-size = Поле
form-players = Гравців
form-challenge-is-for-two = Виклик — це гра на двох. Щоб грати більшим гуртом, не вказуйте суперника й надішліть усім посилання на стіл.
form-next-bot = Ваш наступний бот
form-seat = Місце { $number }
form-person = людина
form-clock = Час
form-rated = На рейтинг
form-private = Приватний
form-start-word = Початкове слово
form-start-row = Ряд слова
form-middle-row = середній
form-random = випадкове
form-open-table = Відкрити стіл
form-send-challenge = Надіслати виклик
form-royal-about = Королівський квадрат: можна навскіс; у грі вдвох хід подвійний.
form-rated-about = Діє, коли всі за столом — люди з обліковими записами.
form-private-about = Столу немає в списку, глядачів теж. Вхід за запрошенням.
form-start-word-about = Зі своїм словом гра буде без рейтингу.
form-slow-about = Можна піти й повернутися. Потрібен обліковий запис.
form-no-clock-about = Ніхто не квапить. Гра між людьми тоді приватна й без рейтингу.
room-title = Стіл
room-open-seat = вільне місце
room-invited = запрошено: { $name }
room-send-this = Надішліть другові цей рядок:
room-send-either = Надішліть другові рядок для термінала або посилання для браузера:
room-accept = Прийняти
room-decline = Відхилити
room-wait-in-lobby = Чекати в залі
room-add-bot = Віддати місце ботові
room-remove-bot = Прибрати бота
room-close = Закрити стіл
room-leave = Встати з-за столу
room-waits-live = Гра почнеться, щойно займуть усі місця. Не від'єднуйтеся.
room-waits-slow = Стіл чекатиме, навіть коли вас немає.
room-gone = Стіл закрито або виклик відхилено.
invitation-title = Запрошення
invitation-from = { $name } запрошує вас зіграти
invitation-accept = Прийняти й грати
invitation-with-password = Задати пароль і грати
invitation-not-now = Не зараз
invitation-no-hurry = Час не піде, доки всі не будуть готові.
call-coming = Хтось відкрив ваше запрошення.
call-ready = { $name } чекає за столом. Почніть гру там або із зали.
call-ready-in-the-menu = { $name } чекає за столом. Щоб перейти туди, натисніть Esc.
call-waits = { $name } чекає
call-instead = Грати: { $name }
call-instead-question = { $name } чекає. Залишити це тренування? Його не буде зараховано.
call-start = почати
friends-about = Ваші друзі (★) й недавні суперники, а поруч ваші перемоги, нічиї та поразки в іграх із кожним.
friends-empty = Тут будуть ваші суперники та друзі. «З другом» у залі дасть рядок, який можна надіслати.
friends-online = у мережі
friends-other-terms = Викликати на інших умовах
friends-follow = Додати в друзі
friends-unfollow = Прибрати з друзів
appeal-title = Зарахувати слово
appeal-question = Попросити зарахувати слово { $word }? Якщо всі згодні, гра буде без рейтингу й рекордів.
appeal-request = { $name } просить зарахувати слово { $word } +{ $points }, якого немає у словнику. Тоді гра буде без рейтингу й рекордів.
appeal-asks = { $name } просить зарахувати слово { $word }.
keys-appeal = Ctrl-Y — так, Ctrl-X — ні.
appeal-waits = { $word }: чекаємо на відповідь ({ $names }).
appeal-allow = Зарахувати
appeal-decline = Не зараховувати
appeal-declined = Слово { $word } не зараховано.
appeal-lapsed = Прохання про слово { $word } вже не чинне.
kind-title = Дружня гра
kind-about = Стіл тоді приватний, а гра йде без рейтингу й рекордів.
kind-game = Дружня гра, без рейтингу й рекордів
kind-head-start = Фора
kind-head-start-for = Фора: { $name }
kind-fair-rematch = Реванш із форою
kind-suggest = Підібрати чесну фору
kind-suggest-about = за минулими іграми або рейтингами
kind-head-start-about = Очки, з якими гравець починає гру.
kind-head-start-range = Фора — це ціле число очок від 0 до 100.
kind-no-head-start = немає
kind-hints-for = Підказки: { $name }
kind-hints-about = Цей гравець може брати підказку в будь-який свій хід.
kind-take-backs = Повернення ходів
kind-take-backs-about = Хід можна повернути, якщо інші згодні.
kind-gentle-words = Прості слова
kind-gentle-words-about = Боти й підказки беруть лише знайомі слова, доречні в класі.
kind-on = увімкнено
kind-off = вимкнено
kind-you = ви
kind-opponent = суперник
kind-seat = місце { $number }
kind-next-to-join = наступний гравець
kind-head-starts = фора: { $names }
kind-hinted = підказки: { $names }
kind-with-take-backs = ходи можна повертати
kind-with-gentle-words = прості слова
back-title = Повернути мій хід
back-question = Повернути хід ({ $word }) і всі ходи після нього? Потрібна згода інших.
back-asks = { $name } просить повернути хід ({ $word }).
back-waits = Повернення ходу: чекаємо на відповідь ({ $names }).
back-allow = Дозволити
back-decline = Залишити хід
back-declined = Хід не повернуто.
back-done = { $name } повертає свій хід.
room-copy = Скопіювати рядок
room-copy-link = Скопіювати посилання
qr-title = QR-код
qr-show = Показати QR-код
qr-scan = Наведіть на код камеру телефона.
qr-holds-the-line = Цей сервер не має сайту, тож у коді — рядок для SSH-застосунку.
qr-only-here = Ця адреса працює лише на комп'ютері із сервером, тож телефон її не відкриє.
qr-too-small = QR-код не вміщається. Збільште вікно хоча б до { $columns }×{ $rows } або зменште шрифт.
room-copied = Скопійовано, якщо термінал дозволяє. Якщо ні, виділіть із Shift.
room-ready = Починаймо
room-way-back = Як повернутися
room-coming = хтось уже йде
room-offline = не в мережі
room-playing = в іншій грі
room-not-ready = ще не за столом
room-all-here = Усі місця зайнято. Скажіть, коли починати.
room-waits-kept = Гра почнеться, коли всі будуть готові. Поки можна грати: вас покличуть.

## Гра

game-words = Слова
game-pass-entry = пас
game-spectators = глядачів: { $count }
game-your-word = Ваше слово:
game-your-first-word = Ваше слово, 1 з 2:
game-your-second-word = Ваше слово, 2 з 2:
game-their-turn = Ходить { $name }.
game-first-move = Введіть слово з однією новою літерою й натисніть Enter.
game-begun = Гру розпочато.
game-prepare = Поки чекаєте, можете підготувати своє слово.
game-draft = Чернетка:
game-spectators-chat = Чат (гравці прочитають потім)
game-reserves = Запас часу: { $players }
game-reserve-hours = { $name } { $hours } год
game-reserve-runs = { $name } саме витрачає
game-played = { $name }: { $word } +{ $points }
game-passed = { $name } пасує (поспіль: { $count }; після трьох у кожного — нічия).
game-timed-out = { $name }: час вийшов (поспіль: { $count }; утретє — поразка).
game-spared = { $name }: час першого ходу вийшов, хід пропущено й додано трохи часу
game-gave-up-letter = { $name } не ставить другу літеру.
game-prepared = Ще не ваш хід. Слово збережено: натисніть Enter у свій хід.
game-disconnected = { $name }: немає зв'язку. Місце збережено.
game-claimable = { $name }: немає зв'язку.
keys-claim = Зарахуйте суперникові поразку (Ctrl-K) або чекайте.
game-draw-offer = { $name } пропонує нічию.
keys-draw = Ctrl-D — згода, Ctrl-X — відмова.
game-draw-offered = Ви запропонували нічию.
game-draw-declined = Вашу пропозицію нічиєї відхилено.
game-seat-elsewhere = Ця гра відкрита на іншому екрані.
game-play-here = Грати тут
keys-take-seat = Enter перенесе її сюди.
game-resume-with =
    Якщо зникне зв'язок:
    { $line }
game-meanings = Значення
game-hurry = Час спливає:
paused-storage = Пауза: сервер не може зберегти гру. Вона продовжиться автоматично.
paused-restart = Сервер перезапущено. Годинник зупинено, доки всі не повернуться.
draft-letter = Введіть літеру для цієї клітинки або все слово.
draft-trace = Оберіть першу літеру слова й пройдіть його стрілками чи мишею.
draft-places = Tab: місце { $index } з { $count }
draft-no-place = Так не скласти: можна додати лише одну літеру.
menu-title = Меню гри
menu-continue = Повернутися до гри
menu-pass = Пас
menu-pass-question = Пропустити цей хід?
menu-end-turn = Не ставити другу літеру
menu-end-turn-question = Завершити хід без другої літери?
menu-claim = Зарахувати поразку відсутнім
menu-claim-question = Зарахувати поразку тим, хто зник?
menu-hint = Підказка (без рекордів)
menu-words = Слова цієї гри
menu-offer-draw = Запропонувати нічию
menu-offer-draw-question = Запропонувати завершити гру внічию?
menu-accept-draw = Погодитися на нічию
menu-accept-draw-question = Завершити цю гру внічию?
menu-decline-draw = Відхилити нічию
menu-resign = Здатися
menu-resign-question = Здатися й програти цю гру?
menu-abort = Покинути гру
menu-abort-question = Ще не всі зробили хід, тож гру не буде зараховано. Покинути?
menu-leave-for-now = До зали (гра зачекає)
menu-to-lobby = До зали
menu-block = Заблокувати когось
menu-report-missing = Запропонувати до словника
exit-resigned = здається
exit-timed-out = час вийшов
exit-abandoned = без зв'язку
ending-board-full = Поле заповнено
ending-no-moves = Ходів більше немає
ending-all-passed = Усі тричі спасували
ending-draw-agreed = Нічия за згодою
ending-others-left = Гру завершено достроково
ending-aborted = Гру не зараховано
hint-cell = Підказка: є вдале слово з { $letters } { $letters ->
    [one] літери
   *[many] літер
}, нова літера — на { $cell }.
keys-hint-more = Ctrl-G підкаже ще.
hint-letter = Підказка: поставте { $letter } на { $cell }.
keys-hint-word = Ctrl-G покаже слово.
hint-word = Підказка: { $word }
warning-switch = Попереджати про промахи
warning-about = Тренер попередить вас про грубий промах. Попередження зараховується як підказка.
warning-title = Ви впевнені?
warning-take-back = Забрати хід назад
warning-play-anyway = Усе одно зіграти
warning-longer = { $word } на { $cell } дає замало: на полі є довше знайоме слово.
warning-opens = { $word } на { $cell } відкриває суперникові слово з { $letters } { $letters ->
    [one] літери
    [few] літер
   *[many] літер
    }.
warning-leaves = { $word } на { $cell } залишає суперникові клітинку для слова з { $letters } { $letters ->
    [one] літери
    [few] літер
   *[many] літер
    }.
warning-follow-up = { $word } на { $cell } — не найкраще: інший хід готує довше друге слово.
warning-later = { $word } на { $cell } коштуватиме вам очок у наступних ходах.
warning-unchecked = Тренер не зміг перевірити цей хід, тож його зроблено.
warning-lapsed = Час спливав, тому ваш хід зроблено.
words-reported-missing = Дякуємо. Ми записали, що словнику бракує слова { $word }.
words-reported-junk = Дякуємо. Ми записали, що { $word } — не слово.
words-report = Це не слово
words-report-about = Повідомити про слово { $word }
words-report-meaning = Хибне значення
words-report-missing-question = Повідомити оператора, що словнику бракує слова { $word }?
words-report-junk-question = Повідомити оператора, що { $word } — не слово?
words-reported-meaning = Дякуємо. Значення слова { $word } перевірять.

study-retry = Робота над помилками
study-retry-title = Помилка { $number } з { $count }
study-waiting = Тренер переглядає гру.
study-no-mistakes = У цій грі немає ваших помилок.
study-you-played = Ваш хід — { $word }: { $verdict }.
study-you-passed = Ви спасували: { $verdict }.
study-find-better = Знайдіть кращий.
study-find-rare = Значно краще лише рідкісне слово.
study-good-enough = { $word } — майже так само добре, як порада тренера.
study-coach-had = Варіант тренера: { $word }
study-answer = Тренер зіграв би { $word }.
study-kept = Розв'язок додано до ваших непомічених слів.
study-another-try = Спробувати інший хід
study-skip = Пропустити
study-summary = Виправлено з першої спроби: { $mended } з { $count }.
study-start-over = Почати спочатку
study-to-review = Назад до розбору
study-analyse = Дошка аналізу
study-analysis-title = Аналіз · хід { $number }
study-try-a-move = Пробуйте ходи за будь-кого.
study-in-the-game = У грі далі було: { $word }.
study-end = На цьому гра закінчується.
study-best-moves = Найкращі ходи
study-rare = рідк.
study-then = Далі — { $word }.
study-exact-win = Точно: за найкращих ходів перемагає { $name } з перевагою { $points }.
study-exact-draw = Точно: за найкращих ходів буде нічия.
study-back = ‹ Хід назад
study-forward = Хід уперед ›
study-to-game = Прибрати пробні ходи
study-ask-again = Спитати тренера ще раз
study-play-on = Дограти з ботом
study-play-on-about = Ви граєте за того, чий зараз хід ({ $name }). Гра приватна, без рейтингу й очок.

puzzle-task = Знайдіть найдовше слово: у ньому { $letters } { $letters ->
    [one] літера
    [few] літери
   *[many] літер
}. Спроба лише одна.
puzzle-played = Уже зіграно
puzzle-settle = Найдовше слово тут дає +{ $best }, а спроба одна. Зіграти ваше слово?
puzzle-found = Ви знайшли найкраще слово!
puzzle-not-found = Є довше слово.
puzzle-yours = Ваше слово
puzzle-best = Розв'язок
puzzle-placed = { $name }, { $letter } у { $cell }
puzzle-streak = Серія
puzzle-share = Рядком унизу можна поділитися: відповіді він не видає. Опівночі за UTC буде нова задача, а розв'язок цієї відкриється серед минулих.

## Пробна гра

lesson-offer = Навчитися за хвилину
lesson-title = Пробна гра · { $step } з { $steps }
lesson-pupil = Ви
lesson-coach = Тренер
lesson-first = За хід додають одну літеру й складають із нею слово. Введіть { $word } і натисніть Enter: бракує лише літери { $letter }.
lesson-first-brief = Хід додає одну літеру й дає слово. Введіть { $word } і натисніть Enter.
lesson-first-touch = За хід додають одну літеру й складають із нею слово. Торкніться позначеної клітинки, оберіть { $letter }, проведіть по літерах слова { $word } і зіграйте його. Або просто введіть слово.
lesson-mouse = Мишею: клацніть { $cell }, літеру { $letter }, а тоді літери слова по черзі.
lesson-scored = Чудово! Кожна літера слова дає очко.
lesson-second = Слово може згинатися, але не йде навскіс і не проходить через клітинку двічі. Введіть слово { $word } і погляньте, як воно ляже.
lesson-second-brief = Слово може згинатися, але не йде навскіс. Введіть { $word }.
lesson-second-touch = Слово може згинатися, але не йде навскіс і не проходить через клітинку двічі. Поставте { $letter } у позначену клітинку й складіть слово { $word }.
lesson-third = Тепер знайдіть слово самі: будь-який загальний іменник, якому бракує однієї літери. Enter у порожньому рядку підкаже.
lesson-third-brief = Тепер знайдіть іменник самі. Enter у порожньому рядку підкаже.
lesson-third-touch = Тепер знайдіть слово самі: будь-який загальний іменник, якому бракує однієї літери.
lesson-done = Ось і вся наука! Справжня гра триває, доки не заповниться поле. Перемагає той, у кого більше очок.
lesson-go-on = Далі
lesson-hint = Підказка
course-title = Уроки: як перемагати
course-about = Найдовше слово не завжди найкраще. Три короткі уроки покажуть, що приносить перемогу.
course-none = Для уроків потрібні слова, яких немає у словнику цього сервера.
course-step = { $name } · { $step } з { $steps }
course-cells = Безпечні клітинки
course-cells-task = { $word } стає у два місця. Одне відкриває довге слово. Оберіть безпечне.
course-cells-moral = Ваша літера лишається на полі, і нею скористається суперник. Якщо слово стає в кілька місць, обирайте клітинку, через яку не прочитати нічого довгого.
course-reply = Відповідь суперника
course-reply-task = { $word } так і проситься. Знайдіть слово, вигідніше з огляду на відповідь.
course-reply-moral = Хід вартий своїх очок мінус очки відповіді. Перш ніж зіграти довге слово, перевірте, чи не вийде з нього довше, якщо додати ще літеру.
course-endgame = Кінець гри
course-endgame-task = Рахунок { $score }, вільних клітинок дві. { $word } програє. Знайдіть виграш.
course-endgame-moral = Наприкінці можна порахувати все. Клітинка, яку ви залишите, дістанеться суперникові, тож ходіть так, щоб вона дала йому якнайменше.
course-good = Добре: ви мало віддаєте.
course-opened = Літера на { $cell } відкрила довше слово.
course-too-little = Є вигідніший хід.
course-won = Перемога, { $score }!
course-drawn = Лише нічия, { $score }.
course-lost = Поразка, { $score }.
course-exchange = { $word }, у відповідь { $reply }.
course-no-reply = { $word }, і знайомих слів не лишилося.
course-again = Спробувати інший хід
course-next-position = Наступна позиція
course-next-lesson = Наступний урок
course-list = Усі уроки

## Підсумок і розбір

result-you-win = Ваша перемога!
result-winner = Перемагає { $name }
result-draw = Нічия
result-shared = Перші: { $names }
result-you-share = Ви ділите перше місце
result-aborted = Гру скасовано
result-missed = Не помічено
result-rematch = Реванш
result-to-rematch = Перейти до реваншу
result-accept-rematch = Прийняти реванш
result-rematch-offered = Чекаємо згоди
result-take-back = Відкликати пропозицію
result-rematch-declined = Цього разу реваншу не буде.
result-new-opponent = Новий суперник
result-review = Розбір гри
result-leave = Встати з-за столу
result-next-bot = Далі: { $bot }
result-next-game = Наступна гра
result-block = Заблокувати
result-close = Закрити
result-series = серія { $wins }:{ $losses }
result-two-bests = Два особисті рекорди: гра і слово!
result-best-game = Особистий рекорд: найкраща гра!
result-longest-word = Це ваше найдовше слово!
result-best-word = Найкраще слово
result-your-accuracy = Ваша точність
result-your-best-word = Ваше найкраще слово
result-report = Поскаржитися
result-keep = Зберегти цю гру
result-watch-rematch = Дивитися реванш
review-title = Розбір · хід { $number } з { $count }
review-played = зіграно
review-reply = відповідь
review-better = краще
review-other = теж можна
review-rare = рідкісне слово
review-reply-caption = Можлива відповідь
review-better-caption = Краще було б
review-other-caption = Можна було б
review-gains = Це на { $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
    } вигідніше за зроблений хід.
review-loses = Це на { $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
    } гірше за зроблений хід.
review-shorter-reply = Після кращого ходу відповідь була б коротшою.
review-as-good = Це приблизно те саме, що й зроблений хід.
review-prepares = Воно готує друге слово цього ж ходу: { $word }.
review-no-word = Скласти слово було неможливо.
review-let-count = Гравці погодилися зарахувати це слово.
review-next-mistake = Наступна помилка
review-summary = Підсумок і графік
review-turning-point = Переломний хід
review-turned-at = Перелом у грі: хід { $number }
review-progress = Оцінено ходів
review-refused = Зараз ходи не оцінити. { $reason }
review-inaccuracies = { $count ->
    [one] { $count } неточність
    [few] { $count } неточності
   *[many] { $count } неточностей
    }
review-mistakes = { $count ->
    [one] { $count } помилка
    [few] { $count } помилки
   *[many] { $count } помилок
    }
review-blunders = { $count ->
    [one] { $count } груба помилка
    [few] { $count } грубі помилки
   *[many] { $count } грубих помилок
    }
review-accuracy = Точність
review-lead = Хто вигравав (↑ { $name })
review-opened = Після цього ходу суперник може скласти слово { $word }.
review-moves = Ходи
coach-best = Найкращий хід
coach-good = Добрий хід
coach-inaccuracy = Неточність
coach-mistake = Помилка
coach-blunder = Груба помилка
coach-cost = { $grade } · { $points ->
    [one] −{ $points } очко
    [few] −{ $points } очки
   *[many] −{ $points } очок
    }
coach-longer-word = Було довше слово — { $letters ->
    [one] з { $letters } літери
   *[many] з { $letters } літер
    }.
coach-opened = Цей хід відкриває суперникові слово { $word }.
coach-gave-away = Суперникові лишається вигідна клітинка { $cell } і слово { $word }.
coach-follow-up = Інше перше слово підготувало б довше друге.
coach-passed = Можна було скласти слово.
coach-costs-later = Інший хід дав би більше згодом.
coach-advice = Краще було { $word }
coach-rare-advice = Краще було слово, яке мало хто знає: { $word }
coach-exact = Точно: пораховано до кінця гри.
coach-rough = Тут оцінка лише приблизна.
coach-fault-longer-word = Пропущене довше слово
coach-fault-opened = Відкрите суперникові слово
coach-fault-gave-away = Віддана вигідна клітинка
coach-fault-follow-up = Непідготовлене друге слово
coach-fault-costs-later = Хід без розрахунку наперед
coach-fault-passed = Пас, коли було слово

## Таблиця лідерів і профіль

leaders-all-time = за весь час
leaders-week = цього тижня
leaders-you = (ви)
leaders-top = Лідери
leaders-empty = Тут ще немає завершених ігор. Зіграйте першу!
leaders-empty-rating = Тут ще немає рейтингових ігор. З обліковим записом можна грати на рейтинг із людиною або ботом.
leaders-empty-records = Рекордів ще немає. Рахуються класичні ігри 5×5 без підказок і свого початкового слова.
leaders-empty-words = Рекордів ще немає. Рахуються відкриті класичні ігри 5×5 без підказок і свого початкового слова.
leaders-empty-puzzles = Очок за задачу дня ще ні в кого немає.
leaders-empty-training = Тут ще ніхто не розв'язав жодної задачі.
shortfall-helped = Без очок і рекордів: була підказка або попередження.
shortfall-continued = Без очок і рекордів: гру почато з позиції іншої гри.
shortfall-uncontested = Без очок і рекордів: для них потрібно більше слів з обох боків.
shortfall-repeated = Без очок і рекордів: останнім часом ви часто грали з цим суперником.
shortfall-allowed = Без рейтингу, очок і рекордів: слово (*) зараховано за згодою.
shortfall-friendly = Без рейтингу, очок і рекордів: це була дружня гра.
shortfall-forfeit = Неявка: без жодного ходу рейтинг не змінюється.
daily-late = запізно
daily-ahead = можна грати
daily-begun = розпочато
daily-about = Одна позиція, спільна для всіх. Щойно ви її побачите, матимете { $minutes } хв і одну спробу.
daily-too-late = Час вийшов. Слово вже не дасть очок, але збереже серію.
daily-found-late = Запізно: збережено лише серію.
daily-past = Минулі задачі
daily-past-about = Для тренування: очок вони не дають, зате показують розв'язок.
daily-tried = ваша спроба: { $letters }
drill-start = Почати
drill-missed = Непомічені слова
drill-streak = серія { $count }
drill-solved = Розв'язано
drill-best = Рекорд
drill-due = Лишилося
drill-right = Розв'язано!
drill-wrong = Ось розв'язок
drill-longest = Знайдіть найдовше слово. Літер у ньому: { $letters }.
drill-advised = Знайдіть слово, яке радив тренер. Літер у ньому: { $letters }. Нова — у клітинці { $cell }.
drill-safest = Знайдіть найкращий хід: ваші очки мінус очки найдовшого слова, яке лишиться суперникові.
drill-again = Ще раз
drill-next = Далі
drill-give-up = Показати розв'язок
drill-give-up-question = Здатися? Задачу буде зараховано як нерозв'язану.
drill-missed-about = Слова, які ви могли зіграти у власних іграх.
drill-puzzles-about = Позиція за позицією, кожна дібрана під ваш рейтинг у задачах.
rush-best = рекорд { $count }
rush-about = Розв'яжіть якнайбільше задач за три хвилини. Кожна складніша за попередню.
rush-skip = Пропустити
rush-end = Завершити
rush-end-question = Завершити зараз? Набраний результат зарахується.
rush-new-best = Особистий рекорд!
look-up-title = Словник
look-up-prompt = Слово:
look-up-about = Наберіть будь-яке слово, щоб дізнатися, що воно означає і чи можна ним ходити.
look-up-report = Повідомити про хибне значення
profile-results = Результати
profile-open = Профіль
profile-games = Ігри
profile-bots = Боти
profile-settings = Налаштування
profile-keys = Ключі SSH
profile-tally = { $wins } { $wins ->
    [one] перемога
    [few] перемоги
   *[many] перемог
}, { $draws } { $draws ->
    [one] нічия
    [few] нічиї
   *[many] нічиїх
}, { $losses } { $losses ->
    [one] поразка
    [few] поразки
   *[many] поразок
}
profile-against = Ваші ігри з цим гравцем
profile-no-games = Завершених ігор ще немає.
profile-no-bots = Зарахованих ігор із ботами ще немає.
profile-winner = перемога: { $names }
profile-draw = нічия
history-all = Усі ігри
history-title = Ігри: { $name }
history-none = Таких ігор немає.
history-older = Давніші ігри
history-latest = Останні ігри
history-any-language = Усі мови
history-any-opponent = будь-хто
history-opponent = Суперник: { $name }
history-find = Знайти ігри
profile-challenge = Викликати на гру
profile-block = Заблокувати: { $name }
profile-block-question = Ви не бачитимете повідомлень і пропозицій цього гравця й не гратимете з ним. Заблокувати?
profile-unblock = Розблокувати: { $name }
complaint-someone = Поскаржитися на когось
complaint-speaker = Поскаржитися на когось у чаті
complaint-about = Скарга: { $name }
complaint-question = За що? Оператор також побачить, що цей гравець писав у ваших чатах.
complaint-cancel = Скасувати
complaint-chat = Образи або спам
complaint-name = Образливе ім'я
complaint-cheating = Нечесна гра
complaint-stalling = Тягне час або кидає ігри
complaint-sent = Скаргу надіслано операторові.
profile-keys-about = Кожен із цих SSH-ключів дає доступ до облікового запису.
profile-no-keys = SSH-ключів немає. Щоб додати ключ, під'єднайтеся з ним через SSH і ввійдіть із паролем.
profile-form = Останні ігри
profile-different-words = Словниковий запас
profile-mean-accuracy = Середня точність
profile-reviewed-games = Останні розібрані ігри
profile-commonest-mistake = Найчастіша помилка
profile-accuracy-chart = Точність від гри до гри
profile-no-reviews = Розібраних ігор цією мовою ще немає.
profile-daily-streak = Днів поспіль

## Як грати

rules-tab-game = Гра
rules-tab-keys = Клавіші
rules-tab-royal = Королівський квадрат
rules-tab-clocks = Час і рейтинг
rules-game =
    У свій хід поставте одну літеру поруч із заповненою клітинкою й складіть слово, що проходить через неї. Слово може повертати, але не йде навскіс і не займає клітинку двічі. Кожна літера дає очко.

    Годяться загальні іменники в називному відмінку однини (або множини, якщо однини немає): без власних назв, скорочень, пестливих форм і сленгу. Слова не повторюються. Відхилене слово забирає лише час.

    Гра закінчується, коли поле заповнене або ходів немає; перемагає той, у кого більше очок. Якщо всі тричі поспіль спасували — нічия.
rules-keys =
    Введіть слово й натисніть Enter. Поле покаже, як воно ляже; нова літера — у [дужках]. Tab або пробіл перебирає інші місця. Апостроф клітинки не займає.

    Або оберіть клітинку стрілками чи мишею й поставте літеру. Тоді станьте на першу літеру слова, натисніть пробіл і проведіть слово стрілками. Можна й клацати чи тягнути мишею.

    Розкладка не має значення: ghbdsn дасть «привіт».

    Esc або / відкриває меню; там є й швидкі клавіші з Ctrl. Ctrl-U стирає слово, Ctrl-L оновлює екран, Ctrl-C від'єднує.
rules-royal =
    Клітинки навскіс теж сусідні: і для нової літери, і для слова.

    Удвох хід подвійний: дві літери, і кожна складає своє слово. Другу літеру можна не ставити. Утрьох чи вчотирьох ходи одинарні.

    Слово, яке вже можна прочитати на полі, заборонене, навіть якщо його ніхто не складав.
rules-clocks =
    Час на хід: коли він спливає, хід пропущено, а після третього пропуску поспіль гру програно. Із запасом часу на гру та в заочній грі прострочення означає поразку.

    Якщо хтось пішов або вичерпав час до того, як усі зробили хід, гру не зараховують. Якщо зник зв'язок, місце лишається за вами, та згодом суперники можуть зарахувати вам поразку.

    Гра рейтингова, коли всі гравці мають облікові записи. Рейтинг окремий для кожної мови; знак ? означає, що він іще не усталився. Рейтингову гру можна зіграти й з ботом. Зараховується лише гра зі справжньою боротьбою й без підказок, з одним суперником — чотири на добу.

## Відмови

tournament-title = Турнір
tournament-arena = Арена
tournament-arena-is-on = Арена триває
tournament-rounds = Тури
tournament-minutes = { $count } хв
tournament-round-count = { $count ->
    [one] { $count } тур
    [few] { $count } тури
   *[many] { $count } турів
}
tournament-in-minutes = за { $count } хв
tournament-in-hours = за { $count } год
tournament-in-days = за { $count } дн.
tournament-in-time = за { $time }
tournament-starts = Початок: { $time }
tournament-download-standings = Таблиця у CSV
tournament-download-games = Ігри у CSV
tournament-open = триває запис
tournament-playing = уже йде
tournament-finished = завершено
tournament-cancelled = скасовано
tournament-entrants = { $count ->
    [one] { $count } гравець
    [few] { $count } гравці
   *[many] { $count } гравців
}
tournament-all-play-all = кожен з кожним
tournament-swiss = швейцарська система
tournament-round-of = Тур { $round } з { $rounds }
tournament-away = не на місці
tournament-withdrawn = поза грою
tournament-removed = вилучено
tournament-trophies = { $count ->
    [one] { $count } перемога в турнірі
    [few] { $count } перемоги в турнірах
   *[many] { $count } перемог у турнірах
}
tournament-send = Учасники заходять так:
tournament-invited = Вас запрошують на турнір «{ $name }»
tournament-private = { $name } (приватний)
tournament-form-name = Назва
tournament-form-system = Система
tournament-form-length = Тривалість
tournament-form-start = Початок
tournament-form-on-my-word = за командою
tournament-form-start-about = Залиште порожнім, щоб почати за вашою командою.
tournament-form-no-such-time = Такого часу в цьому поясі немає. Можливо, тієї ночі переводять годинники.
tournament-form-no-such-zone = Сервер не знає вашого часового поясу. Укажіть час у поясі, названому у формі.
tournament-form-submit = Створити турнір
tournament-form-name-about = Можна й без назви.
tournament-form-rounds-about = Кожен з кожним, якщо вистачає турів, інакше швейцарська система.
tournament-form-arena-about = Дограли гру — одразу наступна, доки не мине час.
tournament-form-private-about = Його немає в списку. Грати й дивитися — за запрошенням.
tournament-form-no-chat = Без чату
tournament-form-no-chat-about = Ніхто не пише ні в турнірі, ні в іграх. Це можна змінити.
tournament-enter = Записатися
tournament-start = Почати зараз
tournament-start-question = Почати з тими, хто вже записався?
tournament-withdraw = Вийти з турніру
tournament-stop = Після цієї гри — досить
tournament-withdraw-question = Вам більше не шукатимуть суперника. Очки лишаться, і можна повернутися.
tournament-cancel = Скасувати турнір
tournament-cancel-question = Турнір скінчиться без переможця. Розпочаті ігри дограють як звичайні.
tournament-remove = Вилучити
tournament-remove-question = { $name } не зможе повернутися до турніру.
tournament-back = До турніру
tournament-standings = Таблиця
tournament-results = Результати
tournament-column-points = очки
tournament-column-games = ігри
tournament-column-buchholz = Бухг
tournament-column-berger = Берг
tournament-column-wins = вигр.
tournament-points = Очки
tournament-buchholz = Бухгольц
tournament-berger = Бергер
tournament-wins = Виграші
tournament-scoring = Перемога дає 2 очки, нічия — 1. За рівних очок місце визначають коефіцієнт Бухгольца (сума очок суперників), потім Бергера (їхні очки, помножені на здобуті проти них), потім виграні ігри.
tournament-top-of = перші { $shown } з { $count }
tournament-round = Тур { $round }
tournament-earlier = Давніші результати
tournament-latest = Останні результати
tournament-note-ahead = скоро
tournament-note-draw = нічия
tournament-note-bye = без суперника
tournament-note-forfeit = технічна перемога
tournament-note-nobody = обоє не грали
tournament-note-short = закоротка гра
tournament-note-void = не зараховано
tournament-menu = Меню
tournament-nobody = Ще ніхто не записався.
tournament-entries-open = Триває запис
tournament-awaits-organiser = Почнеться за командою організатора
tournament-last-games = Час вийшов: дограють останні ігри
tournament-first-place = Перше місце: { $names }
tournament-no-winner = Без переможця: замало зіграно
tournament-was-cancelled = Турнір скасовано
tournament-cancelled-by-organiser = Скасовано організатором
tournament-cancelled-by-operator = Скасовано оператором
tournament-cancelled-organiser-gone = Скасовано: організатора більше немає на сервері
tournament-cancelled-not-started = Скасовано: організатор так і не почав його
tournament-cancelled-too-few = Скасовано: зібралося замало учасників
tournament-game-goes-on = Ваша гра триває як звичайна.
tournament-until-start = до початку
tournament-until-round = до ігор
tournament-until-forfeit = до поразки за неявку
tournament-until-end = до кінця
tournament-absent = Кого чекаємо: { $names }
tournament-only-watching = Турнір уже почався, тож можна лише дивитися.
tournament-ask = Попроситися в турнір
tournament-you-may-ask = Турнір уже почався, але організатор ще може вас упустити.
tournament-you-asked = Ви попросилися в турнір. Зачекайте тут на відповідь організатора.
tournament-from-next-round = Вас записано. Ви граєте з наступного туру.
tournament-held = Організатор притримує наступний тур.
tournament-held-arena = Організатор притримує нові ігри.
tournament-until-resumption = до кінця паузи
tournament-chat-is-off = Чат вимкнено
tournament-words = Слова й рахунок
tournament-tally = слів: { $words } · рахунок: { $score }
organiser-hold = Притримати тур
organiser-hold-arena = Притримати нові ігри
organiser-go-on = Продовжити турнір
organiser-latecomers = Упустити гравця
organiser-latecomers-about = Хто спізнився, проситься за запрошенням і з’являється тут: { $way }
organiser-asking = Просяться в турнір: { $names }
organiser-let-in = Упустити: { $name }
organiser-decline = Відмовити: { $name }
organiser-chat = Керувати чатом
organiser-chat-off = Вимкнути чат
organiser-chat-on = Увімкнути чат
organiser-muting = Кому можна писати
organiser-muting-about = Це діє в турнірі та в його іграх.
organiser-mute = Заборонити: { $name }
organiser-unmute = Дозволити: { $name }
organiser-delete = Видалити повідомлення
organiser-delete-question = Видалити це для всіх? { $name }: { $text }
tournament-you-forfeited = Ви не зіграли останню гру, тож вам зараховано поразку.
tournament-they-forfeited = Ваш суперник не зіграв, тож вам зараховано перемогу.
tournament-too-short = Ваша остання гра була закороткою, щоб дати очки.
tournament-you-are-in = Вас записано. Гра почнеться сама.
tournament-you-withdrew = Ви поза грою. Запишіться знову, щоб грати далі.
tournament-next-first = Ваш суперник: { $name }. Перший хід ваш.
tournament-next-second = Ваш суперник: { $name }. Ваш хід другий.
tournament-seeking = Шукаємо вам наступного суперника.
tournament-you-rest = У цьому турі ви відпочиваєте.
tournament-your-bye = У цьому турі суперника немає, вам зараховано перемогу.
tournament-others-play = Інші ще дограють.
tournament-your-place = Ваше місце: { $rank } з { $count }
tournament-called = Суперника в турнірі визначено. Гра почнеться сама.
tournament-called-away = На вас чекає турнірна гра. Завершіть цю, інакше там буде поразка.
tournaments-empty = Турнірів поки немає.
tournaments-title = Турніри
tournaments-yours = Ваш турнір
tournaments-new = Новий турнір
tournaments-about = Запишіться або проведіть свій. Ігри починаються самі. Ваші позначено ★.

foul-game-over = Гру завершено.
foul-not-your-turn = Зараз не ваш хід.
foul-too-short = Потрібно щонайменше дві літери.
foul-bad-cell = Літеру ставлять у порожню клітинку поруч із заповненою.
foul-does-not-fit = Так не скласти: слово має пройти через одну нову літеру.
foul-two-letters = Слову бракує двох літер, а за хід додають одну.
foul-on-board = Це слово вже є на полі. Потрібне слово з вашою літерою.
foul-start-word = Це початкове слово, воно вважається зіграним.
foul-played = Це слово вже зіграно.
foul-played-by = Це слово вже було (хід: { $name }).
foul-unknown-word = Цього слова немає в нашому словнику.
foul-name = Це власна назва. Годяться лише загальні іменники.
foul-abbreviation = Скорочення не зараховуються.
foul-diminutive = Пестливі й згрубілі форми не зараховуються.
foul-slang = Сленг, суржик, діалектизми й лайка не зараховуються.
foul-not-a-noun = Це не іменник. Годяться лише іменники.
foul-nonstandard = Це не літературне слово.
foul-form = Це форма слова «{ $word }». Потрібна словникова форма.
refused-start-length = З таким словом ходів буде не порівну. Потрібна довжина: { $lengths }.
refused-start-word = Початкового слова немає в словнику.
refused-setup = З такими налаштуваннями гру не почати.
refused-letter = «{ $letter }» — не літера абетки цієї гри.
refused-spelling = Слово не може бути довшим за { $most } { $most ->
    [one] літеру
    [few] літери
   *[many] літер
}.
refused-stale = Позиція змінилася. Погляньте ще раз.
refused-not-seated = Ви не граєте в цій грі.
refused-seat-elsewhere = Ви вже граєте цю гру в іншому вікні.
refused-no-claim = Зараховувати поразку ще рано.
refused-no-draw = Пропозиція нічиєї вже не діє.
refused-one-offer = Знову запропонувати нічию можна після вашого наступного ходу.
refused-unknown-visitor = Для цього потрібен ключ SSH або пароль вашого облікового запису.
refused-no-appeal = Це прохання вже не чинне.
refused-take-back-asked = Просити можна раз за хід і лише тоді, коли немає іншого прохання.
refused-nothing-to-take-back = У вас немає ходу, який можна повернути.
refused-terms-settled = Це може змінити лише господар приватного столу, доки інші не погодилися грати.
refused-kindness-program = Програма не може погодитися на фору чи інші поступки.
refused-appealed-already = Просити можна раз за хід і раз за кожне слово.
refused-unfit-word = Грубе, жаргонне чи заборонене слово зарахувати не можна.
refused-appeal-here = Зарахувати слово за згодою можна лише за столом із друзями.
refused-too-many-appeals = У цій грі більше просити не можна. Невдалих прохань: { $most }.
refused-follows-guest = Гостя можна додати в друзі, коли в нього буде обліковий запис.
refused-too-many-follows = У друзях може бути не більше ніж { $most }. Спершу приберіть когось.
refused-no-familiar-word = Жодне знайоме слово тут не складається. Можна пропустити хід.
refused-nothing-to-compare = Ще немає ні рейтингів, ні спільних ігор. Зіграйте раз, і після гри буде запропоновано чесну фору.
refused-hint = Підказки є в іграх із ботами і в тих, кому їх дали за столом.
refused-hint-rated = У рейтинговій грі підказок немає.
refused-review = Розбір буде доступний після закінчення гри.
refused-coach-now = Тренер допоможе, коли закінчиться ваша рейтингова гра.
refused-position-in-play = Така позиція зараз є в рейтинговій грі чи відкритій задачі, тож тренер мусить зачекати.
refused-too-many-reviews = Ваша адреса вичерпала ліміт нових розборів: { $most } за { $minutes } хв. Спробуйте трохи згодом.
refused-review-unfinished = Розбір ще не готовий. Запитайте знову, і тренер продовжить з того самого місця.
refused-too-many-analyses = Ваша адреса вичерпала ліміт аналізу позицій: { $most } за { $minutes } хв. Спробуйте трохи згодом.
refused-coach-busy = Тренер зайнятий: усі місця в черзі ({ $most }) заповнені. Спробуйте за хвилину.
refused-lookup = Шукати слова можна після рейтингової гри чи спроби в задачі дня.
refused-ladder-format = Рейтингова гра з ботом — лише класична 5×5 на двох.
refused-already-tried = Сьогоднішню спробу вже використано. Нова задача — опівночі за UTC.
refused-puzzle-over = День цієї задачі минув.
refused-no-puzzle = Словник цього сервера замалий для задачі.
refused-no-such-move = У цій грі немає такого ходу.
refused-line-too-long = Найбільша кількість ходів у варіанті: { $most }.
refused-no-task = Ця задача вже не відкрита на цьому екрані.
refused-short-word = Таке слово є, але воно закоротке. Потрібно літер: { $letters }.
refused-time-is-up = Час вийшов.
refused-nothing-due = Зараз немає непомічених слів для повторення. Вони беруться з ваших ігор.
refused-no-day = Задача того дня недоступна для тренування.
refused-no-game = Такої гри немає.
refused-no-player = Гравця з таким іменем немає. Перевірте написання.
refused-no-table = Такого столу чи турніру немає: код хибний або дуже давній.
refused-table-closed = Цей стіл закрили ще до початку гри. Попросіть нове запрошення.
refused-table-expired = Гра так і не почалася, і термін запрошення минув. Попросіть нове.
refused-private-game-over = Ця гра вже скінчилася, і бачать її лише учасники.
refused-chat-closed = Чат цієї гри вже закрито.
refused-no-tournament = Такого турніру немає.
refused-not-organiser = Це може зробити лише організатор.
refused-tournament-started = Турнір уже почався.
refused-tournament-over = Турнір уже скінчився.
refused-tournament-too-few = Для початку потрібно хоча б двоє гравців.
refused-tournament-removed = Вас вилучено з цього турніру.
refused-not-entered = Цей гравець не бере участі в турнірі.
refused-no-rounds-left = Пари останнього туру вже складено.
refused-no-free-place = Тут грає кожен з кожним, і вільного місця немає.
refused-has-not-asked = Гравець має спершу відкрити запрошення й попроситися.
refused-stays-out = Гравець знову вийшов із турніру й може повернутися лише сам.
refused-entry-declined = Організатор вас не впустив.
refused-too-many-asking = Задовга черга до організатора: щонайбільше { $most }. Спробуйте згодом.
refused-nothing-to-hold = Попереду немає ігор, які можна притримати.
refused-tournament-chat = Організатор вимкнув чат.
refused-muted-by-organiser = Організатор заборонив вам писати в цьому турнірі та його іграх.
refused-early-draw = У турнірі нічия можлива, коли заповнено пів поля.
refused-tournament-full = Місць немає: учасників може бути не більше ніж { $most }.
refused-too-many-tournaments = Своїх незавершених турнірів може бути не більше ніж { $most }.
refused-too-many-entries = Турнірів, у яких ви берете участь, може бути не більше ніж { $most }.
refused-tournament-name = Назва задовга: видимих знаків може бути не більше ніж { $most }.
refused-tournament-time = Початок має бути в майбутньому, щонайбільше за { $most } дн.
refused-tournament-minutes = Арена триває від 1 до { $most } хв.
refused-tournament-rounds = Турів може бути від 1 до { $most }.
refused-tournament-clock = У турнірі можна від 1 до { $turn } с на хід або до { $bank } хв + { $increment } с.
refused-no-seat = Гостя з таким кодом немає. У коді помилка, або він уже не діє.
refused-table-full = Останнє місце вже зайнято.
refused-already-playing = Спершу дограйте поточну гру.
refused-too-many-games = Таких ігор може бути не більше ніж { $most }. Спершу завершіть одну.
refused-too-many-offers = Відкритих столів і викликів може бути не більше ніж { $most }.
refused-too-many-keys = Ключів може бути не більше ніж { $most }. Спершу вилучіть один.
refused-too-many-blocks = Заблокованих може бути не більше ніж { $most }. Розблокуйте когось.
refused-needs-account = Потрібен обліковий запис: гість отримує його, задавши пароль.
refused-people-only = Програма грає через швидку гру або за викликом.
refused-needs-key = Для API потрібен SSH-ключ. Створіть його через ssh-keygen і вкажіть у -i.
refused-persons-key = Це ключ людини. Програмі потрібен власний: ssh -i KEY -o IdentitiesOnly=yes
refused-unavailable = Цей гравець зараз недоступний.
refused-asked-recently = Ви щойно вже запрошували цього гравця. Спробуйте за кілька хвилин.
refused-yourself = Це ж ви.
refused-name-length = Довжина імені в символах — від { $least } до { $most }.
refused-name-characters = Кожне слово імені починається з літери чи цифри, а далі можна й _ - . та апостроф.
refused-name-taken = Це або дуже схоже ім'я вже зайняте.
refused-guests-name = Це ім'я вже має гість. Якщо це ви, поверніться за своїм кодом. Якщо ні, оберіть інше.
refused-name-reserved = Таке ім'я можна сплутати із сервером чи його ботами. Оберіть інше.
refused-names-alike = Два імені виглядають однаково. Змініть одне з них.
refused-device-game-size = За столом щонайбільше чотири місця, а за цим екраном має бути принаймні двоє.
refused-password-length = Довжина пароля в символах — від { $least } до { $most }.
refused-wrong-password = Неправильне ім'я або пароль.
refused-recovery-code = Неправильне ім'я або код відновлення. Код діє лише раз.
refused-would-leave = Ви досі гість. Погляньте, що доведеться залишити, і спершу погодьтеся на це.
refused-last-way-in = Це ваш єдиний спосіб увійти. Спершу задайте пароль.
refused-key-in-use = Цей ключ належить іншому обліковому запису. Спершу вилучіть його там.
refused-too-many-attempts = Забагато спроб. Спробуйте за кілька хвилин.
refused-too-fast = Не так швидко. Спробуйте за мить.
refused-too-many-exports = Ви надто часто завантажували свої дані. Спробуйте пізніше.
refused-muted = Оператор сервера вимкнув вам чат.
refused-banned = Оператор закрив вам доступ до цього сервера.
sanction-until = Це діє до { $time } UTC.
sanction-reason = Причина: { $reason }
sanction-network = Вашій мережі закрито доступ до цього сервера.
sanction-title = Від оператора
sanction-close = Закрити
refused-overloaded = Сервер зараз перевантажений і не починає нових партій. Спробуйте за хвилину або станьте в чергу на швидку гру.
refused-busy = Сервер зайнятий. Спробуйте за мить.
refused-internal = На сервері сталася помилка. Спробуйте за мить.
refused-storage = База даних сервера зараз недоступна. Спробуйте за мить.
refused-damaged = Збережені дані пошкоджено, тому їх відкладено для оператора.
refused-dead-link = Це посилання вже використане або застаріло. Нове дає SSH-команда «web», а гостю — його налаштування.
refused-dead-invitation = У запрошенні помилка, або воно застаріло чи відкликане. Якщо ви задали пароль, увійдіть із ним. Якщо ні, попросіть нове.
refused-chat-turned-off = На цьому сервері цей чат вимкнено.
refused-web-is-off = Цей сервер не має вебсторінок.
refused-unknown-push-service = Цей сервер не надсилає сповіщень через службу цього браузера.

## Поза екранами

bye-quit = Дякуємо за гру в балду!
bye-idle = З'єднання закрито, бо ви довго нічого не натискали.
bye-flood = З'єднання закрито: надіслано значно більше, ніж сервер може прийняти.
bye-restart = Сервер перезапускається. Ваші ігри збережено; під'єднайтеся за мить.
bye-deleted = Ваш обліковий запис видалено.
bye-kicked = Оператор сервера від'єднав вас.
bye-invitation-withdrawn = Оператор сервера відкликав ваше запрошення.
bye-signed-out = У цьому браузері виконано вихід.
announcement-line = Оголошення: { $text }
operator-contact = Зв'язок з оператором: { $contact }
bye-seat-kept = Місце лишається за вами. Повернутися: { $line }
bye-guest = Повернутися під цим іменем: { $line }
bye-way-back = Повернутися: { $line }
bye-password-changed = Пароль цього облікового запису змінено. Увійдіть знову.
shell-needs-terminal = Для цього потрібен термінал. Виконайте: { $line }
shell-with-a-password = Щоб ввести пароль, підставте своє ім'я без пробілів замість NAME: ssh -o PreferredAuthentications=password -l NAME { $line }
shell-too-long = Команда задовга: найбільший розмір у байтах — { $most }.
shell-to-move = Ходить: { $name }
shell-older-games = Щоб побачити давніші ігри, додайте --before { $id }
shell-invite-bot = За столом на двох немає місця для бота. Додайте --players 3 або --players 4.
shell-here-seats = --players рахує і людей за цим екраном, і ботів чи друзів, а за столом щонайбільше чотири місця.
shell-here-names = У --names більше імен, ніж людей у --here.
shell-no-turns = Жодна гра на вас не чекає.
shell-review-estimate = Далі оцінки наближені.
shell-playable = Цим словом можна ходити.
shell-model-written = Значення написала мовна модель, і воно може бути хибним.
shell-operator-written = Значення додав оператор сервера.
shell-web-link = Відкрийте це в браузері, щоб увійти. Посилання діє один раз, { $minutes } хв. Нікому його не давайте.
shell-help =
    Балда: додайте на поле літеру й складіть із нею слово.

    Грати:  ssh { $host }

    З терміналом, після  ssh -t { $host }
      play [--lang uk|ru|en] [--variant classic|royal] [--players 2-4]
    {"       ["}--size 4-9] [--bot novice|casual|club|expert|master|NUMBER] [--rated]
      play --here 2-4 [--names А,Б]   гра для тих, хто за цією клавіатурою
      puzzle [--lang uk|ru|en]   тренуватися на задачах
      invite           відкрити стіл для друга, з параметрами як у play
      join CODE        приєднатися до столу друга чи турніру
      watch ID         дивитися гру
      resume CODE      повернутися на місце гостя
      enter CODE       увійти за запрошенням оператора

    Для читання, після  ssh { $host }  (для скриптів додайте --json)
      leaderboard [--by rating|points|game|word|daily|puzzles|rush]
    {"       ["}--lang uk|ru|en] [--week]
      bots             боти та їхні рейтинги
      games            публічні ігри, що тривають
      games --player NAME [--opponent NAME|bot:LEVEL] [--lang L] [--before ID]
    {"                   "}завершені ігри гравця, по 100 за раз
      export [CODE]    усі ваші дані та ігри; гість указує свій код
      game ID          одна гра
      review ID        розбір завершеної гри від тренера
      inbox [--clear]  що на вас чекає і що ви пропустили
      turns [--wait]   ігри, що чекають на вас; --wait дочекається ходу
      player NAME      один профіль
      define WORD      що означає слово і чи можна ним ходити
      tournaments      майбутні, поточні й недавні турніри
      tournament new --system rounds|arena [--rounds N] [--minutes N]
    {"       ["}--name TEXT] [--lang L] [--clock 45s|5+3] [--in 2h] [--private]
    {"       ["}--no-chat]
      tournament show ID [--csv], start ID, cancel ID, remove ID NAME
      tournament hold ID, continue ID, chat ID on|off
      tournament admit ID NAME, decline ID NAME, mute ID NAME, unmute ID NAME
      web              посилання для входу у ваш обліковий запис із браузера
      api              рядки JSON для вашого бота
      help             цей текст

## The web pages

web-home-title = Балда, гра в слова
web-skip = До змісту
web-in-a-terminal = Або в терміналі, нічого не встановлюючи
web-host-key = Ключ сервера:
web-more-ways = Інші способи гри
web-needs-script = Для гри потрібен JavaScript. Без нього грайте через SSH: рядок є на головній сторінці.
web-rated-game = Рейтингова гра
web-anyone = будь-хто
web-send-this = Надішліть другові посилання або, якщо він має термінал, рядок:
web-game-is-on = Ваша гра триває
web-to-the-game = До гри
web-look = Переглянути
web-your-move = Ваш хід
web-play = Зіграти
web-clear = Стерти слово
web-letters = Літера для обраної клітинки
web-how-to-move = Торкніться вільної клітинки й оберіть літеру або введіть слово.
web-trace = Тепер проведіть слово від першої літери.
web-place = Місце { $index } з { $count } ›
web-making-a-move = Як ходити
web-rules-move =
    Торкніться вільної клітинки й оберіть літеру. Потім проведіть слово від першої літери або торкніться його клітинок по черзі й натисніть «Зіграти».

    Або просто введіть слово й натисніть Enter: поле покаже, як воно ляже. Стрілки вгору й униз показують інші місця. Розкладка клавіатури не має значення.
web-first-move = Перший хід
web-previous-move = Попередній хід
web-next-move = Наступний хід
web-final-board = Кінець гри
web-send = Надіслати
web-block-or-report = Заблокувати когось або поскаржитися
web-copy = Скопіювати
web-copied = Скопійовано.
web-not-copied = Текст виділено. Скопіюйте його через меню браузера.
web-yesterday = Учора
web-find = Знайти
web-in-a-dictionary = Подивитися у словнику
web-new-account = Новий обліковий запис
web-with-a-key = Якщо ваш обліковий запис має SSH-ключ, посилання для входу дасть команда
web-sign-in-as = Увійти як { $name }?
web-your-profile = Ваш профіль
web-save = Зберегти
web-saved = Збережено.
web-sign-out = Вийти
web-guest-sign-out = Після виходу гість може повернутися лише за кодом, що вище. Спершу запишіть його або задайте пароль.
web-reconnecting = Немає зв'язку. Пробуємо ще…
web-to-play = Грати
web-sounds = Звуки
web-sounds-about = Ваш хід, відмова, останні десять секунд і кінець.
web-resting = Пауза. Торкніться сторінки, щоб оновити її.
web-not-sent = Зв'язок урвався. Перевірте, чи це спрацювало.
web-no-such-page = Такої сторінки немає.
web-unreadable = Не вдалося прочитати адресу чи форму.
web-unknown-value = «{ $word }» не підходить. Можливі значення: { $known }
web-other-site = Запит надійшов не зі сторінки цього сайту, тому нічого не зроблено. Якщо це не так, операторові слід перевірити public_url.
web-go-back = Назад
web-no-cookie = Для гри потрібен файл cookie цього сайту. Дозвольте його в браузері й спробуйте ще раз.
web-signed-out = У цьому браузері виконано вихід, тому нічого не зроблено. Увійдіть і спробуйте ще раз.
web-other-player = У цьому браузері тепер виконано вхід під іншим ім'ям, тому нічого не зроблено.
web-too-slow = Запит тривав надто довго. Спробуйте ще раз.
web-too-large = Запит завеликий. Межа в байтах: { $most }.
web-wrong-method = Цю адресу не можна відкрити таким способом.
