app-name = Балда
window-your-turn = Ваш ход · Балда
too-small = Увеличьте окно хотя бы до { $columns }×{ $rows }.
too-much-input = Слишком много текста сразу, поэтому он пропущен.
hotkey-held = Секунду. Enter — сразу, Esc — отмена.
slow-answer = Сервер ещё работает над этим…
text-dropped = Здесь некуда писать, поэтому текст пропущен. Подождите немного.
needs-unicode =
    Nuzhna kodirovka UTF-8.
    This terminal is not set to UTF-8, and Balda needs it.
    PuTTY: Window > Translation > Remote character set: UTF-8.
    Linux, macOS: pick UTF-8 in the terminal's settings, and run: export LC_ALL=C.UTF-8
    Phone apps: look for Encoding or Charset in the settings of this host.
needs-unicode-then = Then connect again. Enter goes on anyway, and Ctrl-C leaves.
answer-yes = да
answer-no = нет

## Названия

lang-own-name = Русский
lang-uk = украинский
lang-ru = русский
lang-en = английский
variant-classic = классическая
variant-royal = королевская
level-novice = новичок
level-casual = любитель
level-club = знаток
level-expert = эксперт
level-master = мастер
level-numbered = { $number }
level-novice-about = простые слова
level-casual-about = обиходные слова
level-club-about = видит длинные слова
level-expert-about = знает редкие слова
level-master-about = считает вперёд
name-guest = { $name } (гость)
name-program = { $name } (программа)
name-bot = бот-{ $level }
name-deleted = [удалено]
clock-per-turn = { $seconds } с на ход
clock-bank = { $minutes } мин + { $increment } с
clock-days = { $days ->
    [one] { $days } день на ход
    [few] { $days } дня на ход
   *[many] { $days } дней на ход
}
clock-none = без часов
clock-reserve = { $days ->
    [one] запас { $days } день
    [few] запас { $days } дня
   *[many] запас { $days } дней
}
time-hours = { $hours } ч { $minutes } мин
time-weekdays = пн вт ср чт пт сб вс
time-months = января февраля марта апреля мая июня июля августа сентября октября ноября декабря
terms-players = { $count } { $count ->
    [one] игрок
    [few] игрока
   *[many] игроков
}
terms-rated = рейтинговая
terms-unrated = без рейтинга
terms-rated-if = рейтинговая, если нет гостей
measure-rating = Рейтинг
measure-points = Всего очков
measure-game = Лучшая игра
measure-word = Слово-рекорд
measure-daily = Задача дня
measure-puzzles = Задачи
measure-rush = Три минуты

## Что делают клавиши

key-space = Пробел
does-choose = выбрать
does-move = выбор
does-back = назад
does-quit = выйти
does-confirm = готово
does-cancel = отмена
does-change = изменить
does-next-field = дальше
does-recover = забыли пароль
does-language = язык
does-word-language = язык игры
does-period = период
does-turn-pages = страницы
does-all-games = все игры
does-profile = профиль
does-page = раздел
does-scroll = листать
does-send = отправить
does-stop-waiting = не ждать
does-play = сыграть
does-undo = стереть
does-cell = клетка
does-start-path = начать слово здесь
does-add-cell = добавить
does-trace = вести
does-pass = пас
does-chat = чат
does-menu = меню
does-next-game = следующая игра
does-take-seat = играть здесь
does-step = ходы
does-show-word = слова
does-hint = подсказка
does-learn = пробная игра
does-course = уроки
does-report-missing = такое слово есть!
does-report-junk = такого слова нет
does-next-move = дальше
does-new-table = новый стол
does-look-up = найти
does-other-word = другое слово
does-report-meaning = неверное значение
does-give-up = сдаться
does-skip = пропустить
does-finish = завершить
does-report-player = жалоба
does-challenge = вызов
does-follow = в друзья
does-unfollow = убрать
does-other-terms = другие условия
does-let-count = засчитать
does-take-back = вернуть ход

## Приветствие и учётная запись

welcome-title = Добро пожаловать
welcome-tagline = Добавьте одну букву и составьте с ней слово. Чем оно длиннее, тем больше очков.
welcome-start = Начать
welcome-start-guest = Начать как гость
welcome-wrong-password = Пароль не подошёл, поэтому вы гость. Попробовать снова можно через «Войти».
welcome-account-exists = Имя из вашего SSH здесь уже занято. Если оно ваше, выберите «Войти».
welcome-guest-exists = Имя из вашего SSH у гостя. Если это вы, выберите «У меня есть код гостя».
door-title = По приглашению
door-closed = Этот сервер только для приглашённых.
door-ask = Попросите приглашение у того, кто им управляет.
door-ask-contact = За приглашением обращайтесь: { $contact }
door-have-code = У меня есть приглашение
door-code-about = Введите код из приглашения: 15 букв и цифр.
door-enrol = Вас пригласили
door-enrol-about = Выберите имя, которое увидят другие.
door-enrol-password = Выберите имя и пароль. В следующий раз входите с ними.
door-come-in = Зайти
door-slip = Приглашение сыграть в балду
door-slip-for = { $name }: ваше приглашение сыграть в балду
door-slip-link = В браузере:   { $link }
door-slip-line = В терминале:  { $line }
door-slip-own = Никому его не показывайте. Оно действует до { $time } или пока вы не зададите пароль.
door-slip-shared = Каждый, у кого оно есть, может зарегистрироваться до { $time }.
example-start = сетка
example-word = ветка
example-caption = { $word } +{ $points }
field-name = Имя
field-password = Пароль
field-password-again = Ещё раз
field-code = Код
field-password-current = Старый пароль
field-password-new = Новый пароль
field-password-new-again = Новый пароль ещё раз
account-sign-in = Войти
account-sign-in-about = Для учётной записи с паролем. Если забыли его, нажмите Ctrl-R.
account-switch = Войти под другим именем
account-keep-name = Сохранить имя (задать пароль)
account-set-password = Задать пароль
account-change-password = Сменить пароль
account-password = Пароль
account-password-about = С ним можно войти с любого устройства. Не меньше 8 символов.
account-passwords-differ = Пароли не совпадают.
account-password-saved = Сохранено. Входите откуда угодно со своим именем и этим паролем.
account-rename = Сменить имя
account-rename-about = Только буквы, цифры, пробелы и _ - . '
account-interface = Интерфейс
account-words = Язык игры
account-bell = Сигнал о вашем ходе
account-friends-only = Слышать только друзей
account-friends-only-about = Без чата и вызовов от тех, кого вы не добавили в друзья.
push-title = Уведомления
push-about = Приходят, только когда вас нет в игре.
push-kind-move = Ваш ход
push-kind-challenge = Вызов
push-kind-friend = Друг за вашим столом
push-kind-tournament = Начало турнира
push-kind-result = Конец партии
push-kind-message = Сообщение
push-kind-clock = Время на исходе
push-save = Запомнить выбор
push-turn-on = Включить в этом браузере
push-turn-off = Выключить в этом браузере
push-offer-move = Уведомить о моём ходе
push-offer-table = Уведомить, когда кто-то придёт
push-offer-tournament = Уведомить перед началом
push-on = Уведомления в этом браузере включены.
push-failed = Не удалось включить уведомления. Попробуйте позже или в другом браузере.
push-blocked = Браузер блокирует уведомления с этого сайта. Разрешите их в его настройках.
push-unable = Этот браузер не может показывать уведомления с этого сайта.
push-install = На iPhone и iPad уведомления работают только с экрана «Домой». Нажмите «Поделиться», затем «На экран „Домой“». Откройте игру оттуда и включите уведомления.
push-more = И ещё { $count }
account-link-key = Добавить текущий ключ
account-link-key-question = Добавить в учётную запись SSH-ключ, с которым вы пришли? В следующий раз он впустит вас сразу.
account-key-in-use = текущий
account-remove-key = Удалить { $key }
account-remove-key-question = Этот ключ ({ $algorithm }) больше не даст доступа к учётной записи, а браузеры, вошедшие по нему, выйдут.
account-delete = Удалить учётную запись
account-delete-about = Имя, ключи и рейтинги исчезнут навсегда, а в незаконченных играх вам засчитают поражение. Прошлые игры останутся без вашего имени. Чтобы удалить, введите своё имя.
account-delete-mismatch = Это не ваше имя, поэтому ничего не удалено.
account-export = Скачать свои данные
account-export-command = Эта команда сохранит на вашем компьютере все ваши данные и игры:
account-export-copy = Скопировать команду
guest-way-back = Продолжить позже или не здесь
guest-code = Ваш код: { $code }
guest-note-code = Запишите код возврата: { $code }
guest-code-about = Этот код вернёт вас в любом терминале или браузере, поэтому никому его не показывайте. Он действует { $days } дн. после каждого визита, а до первой игры — сутки.
guest-in-a-browser = В браузере: { $link }
guest-make-link = Перейти в другой браузер
guest-link-about = Откройте эту страницу в другом браузере: выберите в мессенджере «Открыть в браузере» или скопируйте ссылку. Она одноразовая и действует { $minutes } мин. Кто её откроет, будет играть от вашего имени.
guest-resume = У меня есть код гостя
guest-resume-about = Код вернёт ваше имя, игры и турниры.
guest-come-back = Вернуться
guest-is-it-you = Это вы?
guest-is-it-you-about = Это имя у гостя. Если это вы, введите свой код.
guest-no-code = Без кода выберите другое имя или попросите оператора вернуть доступ.
guest-leave-title = Оставить это и войти?
guest-leave-agree = Оставить это гостю
guest-leaves = У гостя останется: { $list }. Часы не остановятся. Чтобы вернуться, запишите код гостя: { $code }
guest-leaves-game = игра №{ $id }
guest-leaves-table = стол №{ $id }
guest-leaves-entry = место в турнире №{ $id }
recovery-title = Код восстановления
recovery-about = Запишите этот код: он показан только раз. Если забудете пароль, с ним можно задать новый.
recovery-saved = Код записан
recovery-was-shown = Код показывается только раз. Если у вас его нет, создайте новый ниже.
recovery-get = Получить код восстановления
recovery-replace = Новый код восстановления
recovery-replace-about = С этим кодом можно заменить забытый пароль. Новый код отменяет прежний.
recovery-forgot = Забыли пароль?
recovery-forgot-about = Введите код восстановления, выданный вместе с ним.
recovery-no-code = Без кода поможет SSH-ключ учётной записи или оператор.
recovery-submit = Заменить пароль

## Зал

lobby-title = Зал
lobby-your-move = { $count ->
    [one] Ваш ход в { $count } игре
   *[other] Ваш ход в { $count } играх
}
lobby-quick-match = Быстрая игра
lobby-bot = С ботом
lobby-games = Ваши игры
lobby-invitations = { $count ->
    [one] { $count } вызов
    [few] { $count } вызова
   *[many] { $count } вызовов
}
lobby-tables = Столы
lobby-new-table = Новый стол
lobby-watch = Смотреть игру
lobby-online = Кто в сети
lobby-chat = Чат
lobby-puzzle = Задача дня
lobby-leaderboard = Таблица лидеров
lobby-profile = Профиль и настройки
lobby-rules = Как играть
lobby-crowd = в сети: { $online }, ищут игру: { $waiting }
lobby-playing-now = Сейчас играют
lobby-none-yet = пока нет
lobby-group-play = Играть
lobby-group-between = Между играми
lobby-group-train = Тренировка
lobby-train-about = задачи, слова
lobby-group-people = Люди
lobby-group-you = Вы
lobby-today = Сегодня
lobby-just-played = Только что сыграно
lobby-with-a-friend = С другом
lobby-table-open = стол открыт
lobby-friend-coming = уже идёт
lobby-line-to-send = Ваше приглашение:
lobby-friends = Друзья
lobby-friends-online = в сети: { $count }
lobby-example = Пример хода
bot-title = С каким ботом?
bot-rated = На рейтинг: { $bot }
bot-practice = Без рейтинга: { $bot }
bot-all = Все боты
bot-ladder = Лестница ботов
bot-all-about = Каждый бот выигрывает у предыдущего примерно три игры из четырёх.
bot-in-full = { $bot }, рейтинг { $rating }
bot-next = ваш следующий
bot-column = Бот
bot-results = Ваши результаты
bot-beaten = Вы обыграли: { $count } из { $all }
bot-named = Без рейтинга, с подсказками
chat-prompt = Сказать:
chat-empty = Пока тихо. Поздоровайтесь!
list-empty = Сейчас здесь пусто.
list-gone = (уже нет)
games-about = Здесь вас ждут заочные игры, вызовы и недоигранные игры с ботами.
tables-about = Садитесь за чей-нибудь стол или откройте свой на своих условиях.
watch-about = Публичные игры, которые идут сейчас. Самые новые — сверху.
watch-empty = Сейчас нет публичных игр.
online-about = Выберите игрока, чтобы увидеть его результаты или вызвать на игру.
games-your-move = ваш ход
games-waiting = Ваше место: { $table }
games-own-table = Ваш стол: { $table }
tables-by-code = Присоединиться по коду
tables-by-code-about = Вставьте присланную строку или введите код из её конца.
tables-code-length = В коде 10 букв и цифр.
online-challenge = Вызвать по имени
invited-challenge = { $name } вызывает вас на игру
invited-rematch = { $name } предлагает реванш
queue-looking = { $count ->
    [one] Ищем соперника
   *[other] Ищем { $count } соперников
}
queue-others = Ещё ждут
queue-nobody = Пока никого. Вы остаётесь в очереди, пока не выберете бота.
queue-held = Ждём свободный стол
queue-held-about = На сервере идёт столько партий, сколько он выдерживает. Ваше место в очереди сохранено, и партия начнётся сама.
arrival-waits = Сервер очень занят. Вы войдёте, как только освободится место.
arrival-press-enter = Возвращаетесь к партии? Нажмите Enter, чтобы войти сразу.
arrival-sign-in = Возвращаетесь к партии? Войдите
queue-pick-bot = Выбрать другого бота
queue-lost = Вы уже не в очереди: в ней остаются только те, кто на связи.
queue-again = Искать снова

## Inbox

inbox-title = Входящие
inbox-about = Что вас ждёт и что произошло, пока вас не было.
inbox-empty = Вас ничего не ждёт, и вы ничего не пропустили.
inbox-clear = Отметить прочитанным
inbox-move = Ваш ход · { $name }
inbox-game-is-on = Ваша игра началась · { $name }
inbox-low-clock = На ваш ход осталось { $left } · { $name }
inbox-friend-seated = За вашим столом: { $name }
inbox-friend-waits = { $name } ждёт за столом
inbox-table-expired = Время вашего стола или вызова истекло
inbox-table-closed = { $name } отказывается от игры
inbox-seat-lost = Вы вышли до начала игры и потеряли место
inbox-draw-offered = { $name } предлагает ничью
inbox-won = Победа
inbox-lost = Поражение
inbox-lost-on-time = Время вышло, поражение
inbox-lost-by-absence = Вас не дождались, поражение
inbox-with-rating = { $result }, рейтинг { $change }
inbox-starts-soon = Ваш турнир скоро начнётся
inbox-is-on = Ваш турнир уже идёт
inbox-paired = Вас ждёт следующая игра
inbox-forfeited = Вы пропустили игру, засчитано поражение
inbox-withdrawn = Вы не сделали хода, и арена больше не ищет вам соперника
inbox-removed = Вас сняли с турнира
inbox-finished = Турнир окончен, ваше место: { $rank }
inbox-minutes = { $count } мин
inbox-hours = { $count } ч
inbox-days = { $count } дн.
inbox-ago = { $time } назад

## Столы

here-title = За одним экраном
here-about = Ходите по очереди на этом экране. Игра без часов, без рейтинга и рекордов.
here-player = Игрок { $number }
here-names-about = Введите имя и нажмите Enter.
here-more-names-about = Введите ещё одно имя или просто нажмите Enter, чтобы начать.
here-other = Также играет
here-other-about = Бот или друг, который присоединится со своего устройства.
here-nobody = никто
here-friend = друг по ссылке
here-start = Начать игру
here-seat-note = за общим экраном
here-move = Ходит { $name }
here-word = Ходит { $name }:
here-first-word = { $name }, 1 из 2:
here-second-word = { $name }, 2 из 2:
here-resign-question = { $name } сдаётся и проигрывает эту игру?
here-draw-question = Все согласны закончить игру вничью?
here-back-question = Все согласны вернуть ход: { $word }?
here-other-players = Другие игроки
here-finished = Игра окончена
form-challenge = Вызов
form-opponent = Соперник
form-variant = Вариант
form-size = Поле
form-players = Игроков
form-challenge-is-for-two = Вызов — это игра на двоих. Чтобы играть большей компанией, не указывайте соперника и отправьте всем ссылку на стол.
form-next-bot = Ваш следующий бот
form-seat = Место { $number }
form-person = человек
form-clock = Время
form-rated = На рейтинг
form-private = Приватный
form-start-word = Начальное слово
form-start-row = Ряд слова
form-middle-row = средний
form-random = случайное
form-open-table = Открыть стол
form-send-challenge = Отправить вызов
form-royal-about = Королевский квадрат: можно по диагонали; в игре вдвоём ход двойной.
form-rated-about = Действует, когда все за столом — люди с учётными записями.
form-private-about = Стола нет в списке, зрителей нет. Вход по приглашению.
form-start-word-about = Со своим словом игра будет без рейтинга.
form-slow-about = Можно уйти и вернуться. Нужна учётная запись.
form-no-clock-about = Никто не торопит. Игра между людьми тогда приватная и без рейтинга.
room-title = Стол
room-open-seat = свободное место
room-invited = приглашение: { $name }
room-send-this = Отправьте другу эту строку:
room-send-either = Отправьте другу строку для терминала или ссылку для браузера:
room-accept = Принять
room-decline = Отклонить
room-wait-in-lobby = Ждать в зале
room-add-bot = Отдать место боту
room-remove-bot = Убрать бота
room-close = Закрыть стол
room-leave = Встать из-за стола
room-waits-live = Игра начнётся, как только займут все места. Не отключайтесь.
room-waits-slow = Стол будет ждать, даже когда вас нет.
room-gone = Стол закрыт или вызов отклонён.
invitation-title = Приглашение
invitation-from = { $name } приглашает вас сыграть
invitation-accept = Принять и играть
invitation-with-password = Задать пароль и играть
invitation-not-now = Не сейчас
invitation-no-hurry = Время не пойдёт, пока все не будут готовы.
call-coming = Кто-то открыл ваше приглашение.
call-ready = { $name } ждёт за столом. Начните игру там или из зала.
call-ready-in-the-menu = { $name } ждёт за столом. Чтобы перейти туда, нажмите Esc.
call-waits = { $name } ждёт
call-instead = Играть: { $name }
call-instead-question = { $name } ждёт. Оставить эту тренировку? Она не будет засчитана.
call-start = начать
friends-about = Ваши друзья (★) и недавние соперники, а рядом ваши победы, ничьи и поражения в играх с каждым.
friends-empty = Здесь будут ваши соперники и друзья. «С другом» в зале даст строку, которую можно отправить.
friends-online = в сети
friends-other-terms = Вызвать на других условиях
friends-follow = Добавить в друзья
friends-unfollow = Убрать из друзей
appeal-title = Засчитать слово
appeal-question = Попросить засчитать слово { $word }? Если все согласны, игра будет без рейтинга и рекордов.
appeal-request = { $name } просит засчитать слово { $word } +{ $points }, которого нет в словаре. Тогда игра будет без рейтинга и рекордов.
appeal-asks = { $name } просит засчитать слово { $word }.
keys-appeal = Ctrl-Y — да, Ctrl-X — нет.
appeal-waits = { $word }: ждём ответа ({ $names }).
appeal-allow = Засчитать
appeal-decline = Не засчитывать
appeal-declined = Слово { $word } не засчитано.
appeal-lapsed = Просьба о слове { $word } больше не действует.
kind-title = Дружеская игра
kind-about = Стол тогда приватный, а игра идёт без рейтинга и рекордов.
kind-game = Дружеская игра, без рейтинга и рекордов
kind-head-start = Фора
kind-head-start-for = Фора: { $name }
kind-fair-rematch = Реванш с форой
kind-suggest = Подобрать честную фору
kind-suggest-about = по прошлым играм или рейтингам
kind-head-start-about = Очки, с которыми игрок начинает игру.
kind-head-start-range = Фора — это целое число очков от 0 до 100.
kind-no-head-start = нет
kind-hints-for = Подсказки: { $name }
kind-hints-about = Этот игрок может брать подсказку в любой свой ход.
kind-take-backs = Возврат ходов
kind-take-backs-about = Ход можно вернуть, если остальные согласны.
kind-gentle-words = Простые слова
kind-gentle-words-about = Боты и подсказки берут только знакомые слова, уместные в классе.
kind-on = включено
kind-off = выключено
kind-you = вы
kind-opponent = соперник
kind-seat = место { $number }
kind-next-to-join = следующий игрок
kind-head-starts = фора: { $names }
kind-hinted = подсказки: { $names }
kind-with-take-backs = ходы можно возвращать
kind-with-gentle-words = простые слова
back-title = Вернуть мой ход
back-question = Вернуть ход ({ $word }) и все ходы после него? Нужно согласие остальных.
back-asks = { $name } просит вернуть ход ({ $word }).
back-waits = Возврат хода: ждём ответа ({ $names }).
back-allow = Разрешить
back-decline = Оставить ход
back-declined = Ход не возвращён.
back-done = { $name } возвращает свой ход.
room-copy = Скопировать строку
room-copy-link = Скопировать ссылку
qr-title = QR-код
qr-show = Показать QR-код
qr-scan = Наведите на код камеру телефона.
qr-holds-the-line = У этого сервера нет сайта, поэтому в коде — строка для SSH-приложения.
qr-only-here = Этот адрес работает только на компьютере с сервером, и телефон его не откроет.
qr-too-small = QR-код не помещается. Увеличьте окно хотя бы до { $columns }×{ $rows } или уменьшите шрифт.
room-copied = Скопировано, если терминал разрешает. Если нет, выделите с Shift.
room-ready = Начинаем
room-way-back = Как вернуться
room-coming = кто-то уже идёт
room-offline = не в сети
room-playing = в другой игре
room-not-ready = ещё не за столом
room-all-here = Все места заняты. Скажите, когда начинать.
room-waits-kept = Игра начнётся, когда все будут готовы. Пока можно играть: вас позовут.

## Игра

game-words = Слова
game-pass-entry = пас
game-spectators = зрителей: { $count }
game-your-word = Ваше слово:
game-your-first-word = Ваше слово, 1 из 2:
game-your-second-word = Ваше слово, 2 из 2:
game-their-turn = Ходит { $name }.
game-first-move = Введите слово с одной новой буквой и нажмите Enter.
game-begun = Игра началась.
game-prepare = Пока ждёте, можете подготовить своё слово.
game-draft = Заготовка:
game-spectators-chat = Чат (игроки прочтут потом)
game-reserves = Запас времени: { $players }
game-reserve-hours = { $name } { $hours } ч
game-reserve-runs = { $name } сейчас тратит
game-played = { $name }: { $word } +{ $points }
game-passed = { $name } пасует (подряд: { $count }; после трёх у каждого — ничья).
game-timed-out = { $name }: время вышло (подряд: { $count }; в третий раз — поражение).
game-spared = { $name }: время первого хода вышло, ход пропущен и добавлено немного времени
game-gave-up-letter = { $name } не ставит вторую букву.
game-prepared = Ещё не ваш ход. Слово сохранено: нажмите Enter в свой ход.
game-disconnected = { $name }: нет связи. Место сохранено.
game-claimable = { $name }: нет связи.
keys-claim = Засчитайте сопернику поражение (Ctrl-K) или ждите.
game-draw-offer = { $name } предлагает ничью.
keys-draw = Ctrl-D — согласие, Ctrl-X — отказ.
game-draw-offered = Вы предложили ничью.
game-draw-declined = Ваше предложение ничьей отклонено.
game-seat-elsewhere = Эта игра открыта на другом экране.
game-play-here = Играть здесь
keys-take-seat = Enter перенесёт её сюда.
game-resume-with =
    Если пропадёт связь:
    { $line }
game-meanings = Значения
game-hurry = Время на исходе:
paused-storage = Пауза: сервер не может сохранить игру. Она продолжится автоматически.
paused-restart = Сервер перезапущен. Часы остановлены, пока все не вернутся.
draft-letter = Введите букву для этой клетки или всё слово.
draft-trace = Выберите первую букву слова и пройдите по нему стрелками или мышью.
draft-places = Tab: место { $index } из { $count }
draft-no-place = Так не составить: добавить можно только одну букву.
menu-title = Меню игры
menu-continue = Вернуться к игре
menu-pass = Пас
menu-pass-question = Пропустить этот ход?
menu-end-turn = Не ставить вторую букву
menu-end-turn-question = Закончить ход без второй буквы?
menu-claim = Засчитать поражение ушедшим
menu-claim-question = Засчитать поражение тем, кто пропал?
menu-hint = Подсказка (без рекордов)
menu-words = Слова этой игры
menu-offer-draw = Предложить ничью
menu-offer-draw-question = Предложить закончить игру вничью?
menu-accept-draw = Согласиться на ничью
menu-accept-draw-question = Закончить эту игру вничью?
menu-decline-draw = Отклонить ничью
menu-resign = Сдаться
menu-resign-question = Сдаться и проиграть эту игру?
menu-abort = Покинуть игру
menu-abort-question = Ещё не все сделали ход, поэтому игра не будет засчитана. Покинуть?
menu-leave-for-now = В зал (игра подождёт)
menu-to-lobby = В зал
menu-block = Заблокировать кого-то
menu-report-missing = Предложить в словарь
exit-resigned = сдаётся
exit-timed-out = время вышло
exit-abandoned = без связи
ending-board-full = Поле заполнено
ending-no-moves = Ходов больше нет
ending-all-passed = Все трижды спасовали
ending-draw-agreed = Ничья по соглашению
ending-others-left = Игра окончена досрочно
ending-aborted = Игра не засчитана
hint-cell = Подсказка: есть удачное слово из { $letters } { $letters ->
    [one] буквы
   *[many] букв
}, новая буква — на { $cell }.
keys-hint-more = Ctrl-G подскажет ещё.
hint-letter = Подсказка: поставьте { $letter } на { $cell }.
keys-hint-word = Ctrl-G покажет слово.
hint-word = Подсказка: { $word }
warning-switch = Предупреждать о зевках
warning-about = Тренер предупредит вас о зевке. Предупреждение считается подсказкой.
warning-title = Вы уверены?
warning-take-back = Взять ход назад
warning-play-anyway = Всё равно сыграть
warning-longer = { $word } на { $cell } даёт слишком мало: на поле есть знакомое слово длиннее.
warning-opens = { $word } на { $cell } открывает сопернику слово из { $letters } { $letters ->
    [one] буквы
    [few] букв
   *[many] букв
    }.
warning-leaves = { $word } на { $cell } оставляет сопернику клетку для слова из { $letters } { $letters ->
    [one] буквы
    [few] букв
   *[many] букв
    }.
warning-follow-up = { $word } на { $cell } — не лучшее: другой ход готовит второе слово длиннее.
warning-later = { $word } на { $cell } будет стоить вам очков в следующих ходах.
warning-unchecked = Тренер не смог проверить этот ход, поэтому он сделан.
warning-lapsed = Время истекало, поэтому ваш ход сделан.
words-reported-missing = Спасибо. Мы записали, что в словаре нет слова { $word }.
words-reported-junk = Спасибо. Мы записали, что { $word } — не слово.
words-report = Это не слово
words-report-about = Сообщить о слове { $word }
words-report-meaning = Неверное значение
words-report-missing-question = Сообщить оператору, что в словаре не хватает слова { $word }?
words-report-junk-question = Сообщить оператору, что { $word } — не слово?
words-reported-meaning = Спасибо. Значение слова { $word } проверят.

study-retry = Работа над ошибками
study-retry-title = Ошибка { $number } из { $count }
study-waiting = Тренер просматривает игру.
study-no-mistakes = В этой игре нет ваших ошибок.
study-you-played = Ваш ход — { $word }: { $verdict }.
study-you-passed = Вы спасовали: { $verdict }.
study-find-better = Найдите ход лучше.
study-find-rare = Заметно лучше только редкое слово.
study-good-enough = { $word } — почти так же хорошо, как совет тренера.
study-coach-had = Вариант тренера: { $word }
study-answer = Тренер сыграл бы { $word }.
study-kept = Решение добавлено к вашим упущенным словам.
study-another-try = Попробовать другой ход
study-skip = Пропустить
study-summary = Исправлено с первой попытки: { $mended } из { $count }.
study-start-over = Начать сначала
study-to-review = Назад к разбору
study-analyse = Доска анализа
study-analysis-title = Анализ · ход { $number }
study-try-a-move = Пробуйте ходы за любую сторону.
study-in-the-game = В игре дальше было: { $word }.
study-end = На этом игра заканчивается.
study-best-moves = Лучшие ходы
study-rare = редк.
study-then = Затем — { $word }.
study-exact-win = Точно: при лучших ходах побеждает { $name } с перевесом { $points }.
study-exact-draw = Точно: при лучших ходах будет ничья.
study-back = ‹ Ход назад
study-forward = Ход вперёд ›
study-to-game = Убрать пробные ходы
study-ask-again = Спросить тренера ещё раз
study-play-on = Доиграть с ботом
study-play-on-about = Вы играете за того, чей сейчас ход ({ $name }). Игра приватная, без рейтинга и очков.

puzzle-task = Найдите самое длинное слово: в нём { $letters } { $letters ->
    [one] буква
    [few] буквы
   *[many] букв
}. Попытка всего одна.
puzzle-played = Уже сыграно
puzzle-settle = Самое длинное слово здесь даёт +{ $best }, а попытка одна. Сыграть ваше слово?
puzzle-found = Вы нашли лучшее слово!
puzzle-not-found = Есть слово длиннее.
puzzle-yours = Ваше слово
puzzle-best = Решение
puzzle-placed = { $name }, { $letter } в { $cell }
puzzle-streak = Серия
puzzle-share = Строкой внизу можно поделиться: ответа она не выдаёт. В полночь по UTC будет новая задача, а решение этой откроется среди прошлых.

## Пробная игра

lesson-offer = Научиться за минуту
lesson-title = Пробная игра · { $step } из { $steps }
lesson-pupil = Вы
lesson-coach = Тренер
lesson-first = За ход добавляют одну букву и составляют с ней слово. Введите { $word } и нажмите Enter: не хватает только буквы { $letter }.
lesson-first-brief = Ход добавляет одну букву и даёт слово. Введите { $word } и нажмите Enter.
lesson-first-touch = За ход добавляют одну букву и составляют с ней слово. Коснитесь отмеченной клетки, выберите { $letter }, проведите по буквам слова { $word } и сыграйте его. Или просто введите слово.
lesson-mouse = Мышью: щёлкните { $cell }, букву { $letter }, а затем буквы слова по порядку.
lesson-scored = Отлично! Каждая буква слова даёт очко.
lesson-second = Слово может изгибаться, но не идёт по диагонали и не проходит через клетку дважды. Введите слово { $word } и посмотрите, как оно ляжет.
lesson-second-brief = Слово может изгибаться, но не идёт по диагонали. Введите { $word }.
lesson-second-touch = Слово может изгибаться, но не идёт по диагонали и не проходит через клетку дважды. Поставьте { $letter } в отмеченную клетку и составьте слово { $word }.
lesson-third = Теперь найдите слово сами: любое нарицательное существительное, которому не хватает одной буквы. Enter в пустой строке подскажет.
lesson-third-brief = Теперь найдите существительное сами. Enter в пустой строке подскажет.
lesson-third-touch = Теперь найдите слово сами: любое нарицательное существительное, которому не хватает одной буквы.
lesson-done = Вот и вся наука! Настоящая игра идёт, пока не заполнится поле. Побеждает тот, у кого больше очков.
lesson-go-on = Дальше
lesson-hint = Подсказка
course-title = Уроки: как побеждать
course-about = Самое длинное слово не всегда лучшее. Три коротких урока покажут, что приносит победу.
course-none = Для уроков нужны слова, которых нет в словаре этого сервера.
course-step = { $name } · { $step } из { $steps }
course-cells = Безопасные клетки
course-cells-task = { $word } встаёт в два места. Одно открывает длинное слово. Выберите безопасное.
course-cells-moral = Ваша буква остаётся на поле, и ею воспользуется соперник. Если слово встаёт в несколько мест, выбирайте клетку, через которую не прочесть ничего длинного.
course-reply = Ответ соперника
course-reply-task = { $word } так и просится. Найдите слово, которое выгоднее с учётом ответа.
course-reply-moral = Ход стоит своих очков минус очки ответа. Прежде чем сыграть длинное слово, проверьте, не выйдет ли слово длиннее, если добавить ещё букву.
course-endgame = Конец игры
course-endgame-task = Счёт { $score }, свободных клеток две. { $word } проигрывает. Найдите выигрыш.
course-endgame-moral = В конце можно посчитать всё. Клетка, которую вы оставите, достанется сопернику, поэтому ходите так, чтобы она дала ему как можно меньше.
course-good = Хорошо: вы мало отдаёте.
course-opened = Буква на { $cell } открыла слово длиннее.
course-too-little = Есть ход выгоднее.
course-won = Победа, { $score }!
course-drawn = Только ничья, { $score }.
course-lost = Поражение, { $score }.
course-exchange = { $word }, в ответ { $reply }.
course-no-reply = { $word }, и знакомых слов не осталось.
course-again = Попробовать другой ход
course-next-position = Следующая позиция
course-next-lesson = Следующий урок
course-list = Все уроки

## Итог и разбор

result-you-win = Ваша победа!
result-winner = Побеждает { $name }
result-draw = Ничья
result-shared = Первые: { $names }
result-you-share = Вы делите первое место
result-aborted = Игра отменена
result-missed = Упущено
result-rematch = Реванш
result-to-rematch = Перейти к реваншу
result-accept-rematch = Принять реванш
result-rematch-offered = Ждём согласия
result-take-back = Отозвать предложение
result-rematch-declined = В этот раз реванша не будет.
result-new-opponent = Новый соперник
result-review = Разбор игры
result-leave = Встать из-за стола
result-next-bot = Дальше: { $bot }
result-next-game = Следующая игра
result-block = Заблокировать
result-close = Закрыть
result-series = серия { $wins }:{ $losses }
result-two-bests = Два личных рекорда: игра и слово!
result-best-game = Личный рекорд: лучшая игра!
result-longest-word = Это ваше самое длинное слово!
result-best-word = Лучшее слово
result-your-accuracy = Ваша точность
result-your-best-word = Ваше лучшее слово
result-report = Пожаловаться
result-keep = Сохранить эту игру
result-watch-rematch = Смотреть реванш
review-title = Разбор · ход { $number } из { $count }
review-played = сыграно
review-reply = ответ
review-better = лучше
review-other = тоже можно
review-rare = редкое слово
review-reply-caption = Возможный ответ
review-better-caption = Лучше было бы
review-other-caption = Можно было бы
review-gains = Это на { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
    } выгоднее сделанного хода.
review-loses = Это на { $points ->
    [one] { $points } очко
    [few] { $points } очка
   *[many] { $points } очков
    } хуже сделанного хода.
review-shorter-reply = После лучшего хода ответ был бы короче.
review-as-good = Это примерно то же, что и сделанный ход.
review-prepares = Оно готовит второе слово того же хода: { $word }.
review-no-word = Составить слово было невозможно.
review-let-count = Игроки согласились засчитать это слово.
review-next-mistake = Следующая ошибка
review-summary = Итог и график
review-turning-point = Переломный ход
review-turned-at = Перелом в игре: ход { $number }
review-progress = Оценено ходов
review-refused = Сейчас ходы не оценить. { $reason }
review-inaccuracies = { $count ->
    [one] { $count } неточность
    [few] { $count } неточности
   *[many] { $count } неточностей
    }
review-mistakes = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[many] { $count } ошибок
    }
review-blunders = { $count ->
    [one] { $count } грубая ошибка
    [few] { $count } грубые ошибки
   *[many] { $count } грубых ошибок
    }
review-accuracy = Точность
review-lead = Кто выигрывал (↑ { $name })
review-opened = После этого хода соперник может составить слово { $word }.
review-moves = Ходы
coach-best = Лучший ход
coach-good = Хороший ход
coach-inaccuracy = Неточность
coach-mistake = Ошибка
coach-blunder = Грубая ошибка
coach-cost = { $grade } · { $points ->
    [one] −{ $points } очко
    [few] −{ $points } очка
   *[many] −{ $points } очков
    }
coach-longer-word = Было слово длиннее — { $letters ->
    [one] из { $letters } буквы
   *[many] из { $letters } букв
    }.
coach-opened = Этот ход открывает сопернику слово { $word }.
coach-gave-away = Сопернику остаётся выгодная клетка { $cell } и слово { $word }.
coach-follow-up = Другое первое слово подготовило бы второе подлиннее.
coach-passed = Можно было составить слово.
coach-costs-later = Другой ход дал бы больше в дальнейшем.
coach-advice = Лучше было { $word }
coach-rare-advice = Лучше было слово, которое мало кто знает: { $word }
coach-exact = Точно: просчитано до конца игры.
coach-rough = Здесь оценка лишь примерная.
coach-fault-longer-word = Пропущенное длинное слово
coach-fault-opened = Открытое сопернику слово
coach-fault-gave-away = Отданная выгодная клетка
coach-fault-follow-up = Неподготовленное второе слово
coach-fault-costs-later = Ход без расчёта вперёд
coach-fault-passed = Пас, когда было слово

## Таблица лидеров и профиль

leaders-all-time = за всё время
leaders-week = на этой неделе
leaders-you = (вы)
leaders-top = Лидеры
leaders-empty = Здесь ещё нет законченных игр. Сыграйте первую!
leaders-empty-rating = Здесь ещё нет рейтинговых игр. С учётной записью можно играть на рейтинг с человеком или ботом.
leaders-empty-records = Рекордов пока нет. Считаются классические игры 5×5 без подсказок и своего начального слова.
leaders-empty-words = Рекордов пока нет. Считаются открытые классические игры 5×5 без подсказок и своего начального слова.
leaders-empty-puzzles = Очков за задачу дня ещё ни у кого нет.
leaders-empty-training = Здесь ещё никто не решил ни одной задачи.
shortfall-helped = Без очков и рекордов: была подсказка или предупреждение.
shortfall-continued = Без очков и рекордов: игра начата с позиции из другой игры.
shortfall-uncontested = Без очков и рекордов: для них нужно больше слов с обеих сторон.
shortfall-repeated = Без очков и рекордов: в последнее время вы часто играли с этим соперником.
shortfall-allowed = Без рейтинга, очков и рекордов: слово (*) засчитано по согласию.
shortfall-friendly = Без рейтинга, очков и рекордов: это была дружеская игра.
shortfall-forfeit = Неявка: без единого хода рейтинг не меняется.
daily-late = поздно
daily-ahead = можно играть
daily-begun = начата
daily-about = Одна позиция, общая для всех. Как только вы её увидите, у вас будет { $minutes } мин и одна попытка.
daily-too-late = Время вышло. Слово уже не даст очков, но сохранит серию.
daily-found-late = Поздно: сохранена только серия.
daily-past = Прошлые задачи
daily-past-about = Для тренировки: очков они не дают, зато показывают решение.
daily-tried = ваша попытка: { $letters }
drill-start = Начать
drill-missed = Упущенные слова
drill-streak = серия { $count }
drill-solved = Решено
drill-best = Рекорд
drill-due = Осталось
drill-right = Решено!
drill-wrong = Вот решение
drill-longest = Найдите самое длинное слово. Букв в нём: { $letters }.
drill-advised = Найдите слово, которое советовал тренер. Букв в нём: { $letters }. Новая — в клетке { $cell }.
drill-safest = Найдите лучший ход: ваши очки минус очки самого длинного слова, которое останется сопернику.
drill-again = Ещё раз
drill-next = Дальше
drill-give-up = Показать решение
drill-give-up-question = Сдаться? Задача будет засчитана как нерешённая.
drill-missed-about = Слова, которые вы могли сыграть в своих играх.
drill-puzzles-about = Позиция за позицией, каждая подобрана под ваш рейтинг в задачах.
rush-best = рекорд { $count }
rush-about = Решите как можно больше задач за три минуты. Каждая труднее предыдущей.
rush-skip = Пропустить
rush-end = Завершить
rush-end-question = Завершить сейчас? Набранный результат будет засчитан.
rush-new-best = Личный рекорд!
look-up-title = Словарь
look-up-prompt = Слово:
look-up-about = Наберите любое слово, чтобы узнать, что оно значит и можно ли им ходить.
look-up-report = Сообщить о неверном значении
profile-results = Результаты
profile-open = Профиль
profile-games = Игры
profile-bots = Боты
profile-settings = Настройки
profile-keys = Ключи SSH
profile-tally = { $wins } { $wins ->
    [one] победа
    [few] победы
   *[many] побед
}, { $draws } { $draws ->
    [one] ничья
    [few] ничьи
   *[many] ничьих
}, { $losses } { $losses ->
    [one] поражение
    [few] поражения
   *[many] поражений
}
profile-against = Ваши игры с этим игроком
profile-no-games = Законченных игр ещё нет.
profile-no-bots = Засчитанных игр с ботами ещё нет.
profile-winner = победа: { $names }
profile-draw = ничья
history-all = Все игры
history-title = Игры: { $name }
history-none = Таких игр нет.
history-older = Более ранние игры
history-latest = Последние игры
history-any-language = Все языки
history-any-opponent = любой
history-opponent = Соперник: { $name }
history-find = Найти игры
profile-challenge = Вызвать на игру
profile-block = Заблокировать: { $name }
profile-block-question = Вы не увидите сообщений и предложений этого игрока и не будете с ним играть. Заблокировать?
profile-unblock = Разблокировать: { $name }
complaint-someone = Пожаловаться на кого-то
complaint-speaker = Пожаловаться на кого-то в чате
complaint-about = Жалоба: { $name }
complaint-question = За что? Оператор также увидит, что этот игрок писал в ваших чатах.
complaint-cancel = Отмена
complaint-chat = Оскорбления или спам
complaint-name = Оскорбительное имя
complaint-cheating = Нечестная игра
complaint-stalling = Тянет время, бросает игры
complaint-sent = Жалоба отправлена оператору.
profile-keys-about = Каждый из этих SSH-ключей даёт доступ к учётной записи.
profile-no-keys = SSH-ключей нет. Чтобы добавить ключ, подключитесь с ним по SSH и войдите с паролем.
profile-form = Последние игры
profile-different-words = Словарный запас
profile-mean-accuracy = Средняя точность
profile-reviewed-games = Последние разобранные игры
profile-commonest-mistake = Самая частая ошибка
profile-accuracy-chart = Точность от игры к игре
profile-no-reviews = Разобранных игр на этом языке ещё нет.
profile-daily-streak = Дней подряд

## Как играть

rules-tab-game = Игра
rules-tab-keys = Клавиши
rules-tab-royal = Королевский квадрат
rules-tab-clocks = Время и рейтинг
rules-game =
    В свой ход поставьте одну букву рядом с заполненной клеткой и составьте слово, проходящее через неё. Слово может поворачивать, но не идёт по диагонали и не занимает клетку дважды. Каждая буква даёт очко.

    Годятся нарицательные существительные в именительном падеже единственного числа (или множественного, если единственного нет): без имён собственных, сокращений, уменьшительных форм и сленга. Слова не повторяются. Отклонённое слово отнимает только время.

    Игра кончается, когда поле заполнено или ходов нет; побеждает тот, у кого больше очков. Если все трижды подряд спасовали — ничья.
rules-keys =
    Введите слово и нажмите Enter. Поле покажет, как оно ляжет; новая буква — в [скобках]. Tab или пробел перебирает другие места. Ё считается за Е.

    Или выберите клетку стрелками либо мышью и поставьте букву. Затем встаньте на первую букву слова, нажмите пробел и проведите слово стрелками. Можно и щёлкать или тянуть мышью.

    Раскладка не важна: ghbdtn даст «привет».

    Esc или / открывает меню; там есть и быстрые клавиши с Ctrl. Ctrl-U стирает слово, Ctrl-L обновляет экран, Ctrl-C отключает.
rules-royal =
    Клетки по диагонали тоже соседние: и для новой буквы, и для слова.

    Вдвоём ход двойной: две буквы, и каждая составляет своё слово. Вторую букву можно не ставить. Втроём или вчетвером ходы одинарные.

    Слово, которое уже можно прочесть на поле, запрещено, даже если его никто не составлял.
rules-clocks =
    Время на ход: когда оно истекает, ход пропущен, а на третий раз подряд игра проиграна. С запасом времени на игру и в заочной игре просрочка означает поражение.

    Если кто-то ушёл или просрочил время до того, как все сделали ход, игра не засчитывается. Если пропала связь, место остаётся за вами, но вскоре соперники могут засчитать вам поражение.

    Игра рейтинговая, когда у всех игроков есть учётные записи. Рейтинг свой для каждого языка; знак ? означает, что он ещё не устоялся. Рейтинговую игру можно сыграть и с ботом. Засчитывается только игра с настоящей борьбой и без подсказок, с одним соперником — четыре в сутки.

## Отказы

tournament-title = Турнир
tournament-arena = Арена
tournament-arena-is-on = Арена идёт
tournament-rounds = Туры
tournament-minutes = { $count } мин
tournament-round-count = { $count ->
    [one] { $count } тур
    [few] { $count } тура
   *[many] { $count } туров
}
tournament-in-minutes = через { $count } мин
tournament-in-hours = через { $count } ч
tournament-in-days = через { $count } дн.
tournament-in-time = через { $time }
tournament-starts = Начало: { $time }
tournament-download-standings = Таблица в CSV
tournament-download-games = Игры в CSV
tournament-open = идёт запись
tournament-playing = уже идёт
tournament-finished = завершён
tournament-cancelled = отменён
tournament-entrants = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
tournament-all-play-all = каждый с каждым
tournament-swiss = швейцарская система
tournament-round-of = Тур { $round } из { $rounds }
tournament-away = нет на месте
tournament-withdrawn = вне игры
tournament-removed = исключён
tournament-trophies = { $count ->
    [one] { $count } победа в турнире
    [few] { $count } победы в турнирах
   *[many] { $count } побед в турнирах
}
tournament-send = Участники заходят так:
tournament-invited = Вас приглашают на турнир «{ $name }»
tournament-private = { $name } (приватный)
tournament-form-name = Название
tournament-form-system = Система
tournament-form-length = Длительность
tournament-form-start = Начало
tournament-form-on-my-word = по команде
tournament-form-start-about = Оставьте пустым, чтобы начать по вашей команде.
tournament-form-no-such-time = Такого времени в этом поясе нет. Возможно, в ту ночь переводят часы.
tournament-form-no-such-zone = Сервер не знает вашего часового пояса. Укажите время в поясе, названном в форме.
tournament-form-submit = Создать турнир
tournament-form-name-about = Можно и без названия.
tournament-form-rounds-about = Каждый с каждым, если хватает туров, иначе швейцарская система.
tournament-form-arena-about = Доиграли — сразу следующая игра, пока не выйдет время.
tournament-form-private-about = Его нет в списке. Играть и смотреть — по приглашению.
tournament-form-no-chat = Без чата
tournament-form-no-chat-about = Никто не пишет ни в турнире, ни в играх. Это можно изменить.
tournament-enter = Записаться
tournament-start = Начать сейчас
tournament-start-question = Начать с теми, кто уже записался?
tournament-withdraw = Выйти из турнира
tournament-stop = После этой игры — хватит
tournament-withdraw-question = Вам больше не будут искать соперника. Очки останутся, и можно вернуться.
tournament-cancel = Отменить турнир
tournament-cancel-question = Турнир закончится без победителя. Начатые игры доиграют как обычные.
tournament-remove = Исключить
tournament-remove-question = { $name } не сможет вернуться в турнир.
tournament-back = К турниру
tournament-standings = Таблица
tournament-results = Результаты
tournament-column-points = очки
tournament-column-games = игры
tournament-column-buchholz = Бухг
tournament-column-berger = Берг
tournament-column-wins = поб.
tournament-points = Очки
tournament-buchholz = Бухгольц
tournament-berger = Бергер
tournament-wins = Победы
tournament-scoring = Победа даёт 2 очка, ничья — 1. При равенстве очков место определяют коэффициент Бухгольца (сумма очков соперников), затем Бергера (их очки, умноженные на набранные против них), затем выигранные игры.
tournament-top-of = первые { $shown } из { $count }
tournament-round = Тур { $round }
tournament-earlier = Прежние результаты
tournament-latest = Последние результаты
tournament-note-ahead = скоро
tournament-note-draw = ничья
tournament-note-bye = без соперника
tournament-note-forfeit = техническая победа
tournament-note-nobody = оба не играли
tournament-note-short = слишком короткая игра
tournament-note-void = не засчитано
tournament-menu = Меню
tournament-nobody = Ещё никто не записался.
tournament-entries-open = Идёт запись
tournament-awaits-organiser = Начнётся по команде организатора
tournament-last-games = Время вышло: идут последние игры
tournament-first-place = Первое место: { $names }
tournament-no-winner = Без победителя: сыграно мало
tournament-was-cancelled = Турнир отменён
tournament-cancelled-by-organiser = Отменён организатором
tournament-cancelled-by-operator = Отменён оператором
tournament-cancelled-organiser-gone = Отменён: организатора больше нет на сервере
tournament-cancelled-not-started = Отменён: организатор так и не начал его
tournament-cancelled-too-few = Отменён: собралось мало участников
tournament-game-goes-on = Ваша игра продолжается как обычная.
tournament-until-start = до начала
tournament-until-round = до игр
tournament-until-forfeit = до поражения за неявку
tournament-until-end = до конца
tournament-absent = Кого ждём: { $names }
tournament-only-watching = Турнир уже начался, поэтому можно только смотреть.
tournament-ask = Попроситься в турнир
tournament-you-may-ask = Турнир уже начался, но организатор ещё может вас впустить.
tournament-you-asked = Вы попросились в турнир. Подождите здесь ответа организатора.
tournament-from-next-round = Вы записаны. Вы играете со следующего тура.
tournament-held = Организатор придерживает следующий тур.
tournament-held-arena = Организатор придерживает новые игры.
tournament-until-resumption = до конца паузы
tournament-chat-is-off = Чат выключен
tournament-words = Слова и счёт
tournament-tally = слов: { $words } · счёт: { $score }
organiser-hold = Придержать тур
organiser-hold-arena = Придержать новые игры
organiser-go-on = Продолжить турнир
organiser-latecomers = Впустить игрока
organiser-latecomers-about = Кто опоздал, просится по приглашению и появляется здесь: { $way }
organiser-asking = Просятся в турнир: { $names }
organiser-let-in = Впустить: { $name }
organiser-decline = Отказать: { $name }
organiser-chat = Управлять чатом
organiser-chat-off = Выключить чат
organiser-chat-on = Включить чат
organiser-muting = Кому можно писать
organiser-muting-about = Это действует в турнире и в его играх.
organiser-mute = Запретить: { $name }
organiser-unmute = Разрешить: { $name }
organiser-delete = Удалить сообщение
organiser-delete-question = Удалить это для всех? { $name }: { $text }
tournament-you-forfeited = Вы не сыграли последнюю игру, и вам засчитано поражение.
tournament-they-forfeited = Ваш соперник не сыграл, и вам засчитана победа.
tournament-too-short = Ваша последняя игра была слишком короткой, чтобы дать очки.
tournament-you-are-in = Вы записаны. Игра начнётся сама.
tournament-you-withdrew = Вы вне игры. Запишитесь снова, чтобы играть дальше.
tournament-next-first = Ваш соперник: { $name }. Первый ход ваш.
tournament-next-second = Ваш соперник: { $name }. Ваш ход второй.
tournament-seeking = Ищем вам следующего соперника.
tournament-you-rest = В этом туре вы отдыхаете.
tournament-your-bye = В этом туре соперника нет, вам засчитана победа.
tournament-others-play = Остальные ещё доигрывают.
tournament-your-place = Ваше место: { $rank } из { $count }
tournament-called = Соперник в турнире определён. Игра начнётся сама.
tournament-called-away = Вас ждёт турнирная игра. Завершите эту, иначе там будет поражение.
tournaments-empty = Турниров пока нет.
tournaments-title = Турниры
tournaments-yours = Ваш турнир
tournaments-new = Новый турнир
tournaments-about = Запишитесь или проведите свой. Игры начинаются сами. Ваши отмечены ★.

foul-game-over = Игра окончена.
foul-not-your-turn = Сейчас не ваш ход.
foul-too-short = Нужно не меньше двух букв.
foul-bad-cell = Букву ставят в пустую клетку рядом с заполненной.
foul-does-not-fit = Так не составить: слово должно пройти через одну новую букву.
foul-two-letters = Слову не хватает двух букв, а за ход добавляют одну.
foul-on-board = Это слово уже есть на поле. Нужно слово с вашей буквой.
foul-start-word = Это начальное слово, оно считается сыгранным.
foul-played = Это слово уже сыграно.
foul-played-by = Это слово уже было (ход: { $name }).
foul-unknown-word = Этого слова нет в нашем словаре.
foul-name = Это имя собственное. Годятся только нарицательные.
foul-abbreviation = Сокращения не засчитываются.
foul-diminutive = Уменьшительные и увеличительные формы не засчитываются.
foul-slang = Сленг, диалектизмы и брань не засчитываются.
foul-not-a-noun = Это не существительное. Годятся только они.
foul-nonstandard = Это не литературное слово.
foul-form = Это форма слова «{ $word }». Нужна словарная форма.
refused-start-length = С таким словом ходов будет не поровну. Подходящая длина: { $lengths }.
refused-start-word = Начального слова нет в словаре.
refused-setup = С такими настройками игру не начать.
refused-letter = «{ $letter }» — не буква алфавита этой игры.
refused-spelling = Слово не может быть длиннее { $most } { $most ->
    [one] буквы
   *[many] букв
}.
refused-stale = Позиция изменилась. Посмотрите ещё раз.
refused-not-seated = Вы не участвуете в этой игре.
refused-seat-elsewhere = Эта игра уже открыта у вас в другом окне.
refused-no-claim = Засчитывать поражение ещё рано.
refused-no-draw = Предложение ничьей уже не действует.
refused-one-offer = Снова предложить ничью можно после вашего следующего хода.
refused-unknown-visitor = Для этого нужен ключ SSH или пароль вашей учётной записи.
refused-no-appeal = Эта просьба уже не действует.
refused-take-back-asked = Просить можно раз за ход и только тогда, когда нет другой просьбы.
refused-nothing-to-take-back = У вас нет хода, который можно вернуть.
refused-terms-settled = Это может изменить только хозяин приватного стола, пока остальные не согласились играть.
refused-kindness-program = Программа не может согласиться на фору или другие уступки.
refused-appealed-already = Просить можно раз за ход и раз за каждое слово.
refused-unfit-word = Грубое, жаргонное или запрещённое слово засчитать нельзя.
refused-appeal-here = Засчитать слово по согласию можно только за столом с друзьями.
refused-too-many-appeals = В этой игре больше просить нельзя. Неудачных просьб: { $most }.
refused-follows-guest = Гостя можно добавить в друзья, когда у него будет учётная запись.
refused-too-many-follows = В друзьях может быть не больше { $most }. Сначала уберите кого-нибудь.
refused-no-familiar-word = Ни одно знакомое слово здесь не складывается. Можно пропустить ход.
refused-nothing-to-compare = Пока нет ни рейтингов, ни общих игр. Сыграйте раз, и после игры будет предложена честная фора.
refused-hint = Подсказки есть в играх с ботами и у тех, кому их дали за столом.
refused-hint-rated = В рейтинговой игре подсказок нет.
refused-review = Разбор будет доступен после окончания игры.
refused-coach-now = Тренер поможет, когда закончится ваша рейтинговая игра.
refused-position-in-play = Такая позиция сейчас есть в рейтинговой игре или открытой задаче, поэтому тренер подождёт.
refused-too-many-reviews = Ваш адрес исчерпал лимит новых разборов: { $most } за { $minutes } мин. Попробуйте чуть позже.
refused-review-unfinished = Разбор ещё не готов. Запросите его снова, и тренер продолжит с того же места.
refused-too-many-analyses = Ваш адрес исчерпал лимит анализа позиций: { $most } за { $minutes } мин. Попробуйте чуть позже.
refused-coach-busy = Тренер занят: все места в очереди ({ $most }) заполнены. Попробуйте через минуту.
refused-lookup = Искать слова можно после рейтинговой игры или попытки в задаче дня.
refused-ladder-format = Рейтинговая игра с ботом — только классическая 5×5 на двоих.
refused-already-tried = Сегодняшняя попытка уже использована. Новая задача — в полночь по UTC.
refused-puzzle-over = День этой задачи прошёл.
refused-no-puzzle = Словарь этого сервера слишком мал для задачи.
refused-no-such-move = В этой игре нет такого хода.
refused-line-too-long = Наибольшее число ходов в варианте: { $most }.
refused-no-task = Эта задача уже не открыта на этом экране.
refused-short-word = Такое слово есть, но оно слишком короткое. Нужно букв: { $letters }.
refused-time-is-up = Время вышло.
refused-nothing-due = Сейчас нет упущенных слов для повторения. Они берутся из ваших игр.
refused-no-day = Задача того дня недоступна для тренировки.
refused-no-game = Такой игры нет.
refused-no-player = Игрока с таким именем нет. Проверьте написание.
refused-no-table = Такого стола или турнира нет: код неверный или очень старый.
refused-table-closed = Этот стол закрыли ещё до начала игры. Попросите новое приглашение.
refused-table-expired = Игра так и не началась, и срок приглашения истёк. Попросите новое.
refused-private-game-over = Эта игра уже закончилась, и видят её только участники.
refused-chat-closed = Чат этой игры уже закрыт.
refused-no-tournament = Такого турнира нет.
refused-not-organiser = Это может сделать только организатор.
refused-tournament-started = Турнир уже начался.
refused-tournament-over = Турнир уже закончился.
refused-tournament-too-few = Для начала нужны хотя бы два игрока.
refused-tournament-removed = Вы исключены из этого турнира.
refused-not-entered = Этот игрок не участвует в турнире.
refused-no-rounds-left = Пары последнего тура уже составлены.
refused-no-free-place = Здесь играет каждый с каждым, и свободного места нет.
refused-has-not-asked = Игрок должен сначала открыть приглашение и попроситься.
refused-stays-out = Игрок снова вышел из турнира и может вернуться только сам.
refused-entry-declined = Организатор вас не впустил.
refused-too-many-asking = Слишком длинная очередь к организатору: не больше { $most }. Попробуйте позже.
refused-nothing-to-hold = Впереди нет игр, которые можно придержать.
refused-tournament-chat = Организатор выключил чат.
refused-muted-by-organiser = Организатор запретил вам писать в этом турнире и его играх.
refused-early-draw = В турнире ничья возможна, когда заполнена половина поля.
refused-tournament-full = Мест нет: участников может быть не больше { $most }.
refused-too-many-tournaments = Своих незавершённых турниров может быть не больше { $most }.
refused-too-many-entries = Турниров, в которых вы участвуете, может быть не больше { $most }.
refused-tournament-name = Название слишком длинное: видимых знаков может быть не больше { $most }.
refused-tournament-time = Начало должно быть в будущем, не позже чем через { $most } дн.
refused-tournament-minutes = Арена длится от 1 до { $most } мин.
refused-tournament-rounds = Туров может быть от 1 до { $most }.
refused-tournament-clock = В турнире можно от 1 до { $turn } с на ход или до { $bank } мин + { $increment } с.
refused-no-seat = Гостя с таким кодом нет. В коде ошибка, или он уже не действует.
refused-table-full = Последнее место уже занято.
refused-already-playing = Сначала доиграйте текущую игру.
refused-too-many-games = Таких игр может быть не больше { $most }. Сначала закончите одну.
refused-too-many-offers = Открытых столов и вызовов может быть не больше { $most }.
refused-too-many-keys = Ключей может быть не больше { $most }. Сначала удалите один.
refused-too-many-blocks = Заблокированных может быть не больше { $most }. Разблокируйте кого-нибудь.
refused-needs-account = Нужна учётная запись: гость получает её, задав пароль.
refused-people-only = Программа играет через быструю игру или по вызову.
refused-needs-key = Для API нужен SSH-ключ. Создайте его через ssh-keygen и укажите в -i.
refused-persons-key = Это ключ человека. Программе нужен свой: ssh -i KEY -o IdentitiesOnly=yes
refused-unavailable = Этот игрок сейчас недоступен.
refused-asked-recently = Вы только что приглашали этого игрока. Попробуйте через несколько минут.
refused-yourself = Это же вы.
refused-name-length = Длина имени в символах — от { $least } до { $most }.
refused-name-characters = Каждое слово имени начинается с буквы или цифры, а дальше можно и _ - . и апостроф.
refused-name-taken = Это или очень похожее имя уже занято.
refused-guests-name = Это имя уже у гостя. Если это вы, вернитесь по своему коду. Если нет, выберите другое.
refused-name-reserved = Такое имя можно спутать с сервером или его ботами. Выберите другое.
refused-names-alike = Два имени выглядят одинаково. Измените одно из них.
refused-device-game-size = За столом не больше четырёх мест, а за этим экраном должно быть хотя бы двое.
refused-password-length = Длина пароля в символах — от { $least } до { $most }.
refused-wrong-password = Неверное имя или пароль.
refused-recovery-code = Неверное имя или код восстановления. Код действует только раз.
refused-would-leave = Вы всё ещё гость. Посмотрите, что придётся оставить, и сначала согласитесь на это.
refused-last-way-in = Это ваш единственный способ войти. Сначала задайте пароль.
refused-key-in-use = Этот ключ принадлежит другой учётной записи. Сначала удалите его там.
refused-too-many-attempts = Слишком много попыток. Попробуйте через несколько минут.
refused-too-fast = Не так быстро. Попробуйте чуть позже.
refused-too-many-exports = Вы слишком часто скачивали свои данные. Попробуйте позже.
refused-muted = Оператор сервера отключил вам чат.
refused-banned = Оператор закрыл вам доступ к этому серверу.
sanction-until = Это действует до { $time } UTC.
sanction-reason = Причина: { $reason }
sanction-network = Вашей сети закрыт доступ к этому серверу.
sanction-title = От оператора
sanction-close = Закрыть
refused-overloaded = Сервер сейчас перегружен и не начинает новых партий. Попробуйте через минуту или встаньте в очередь на быструю игру.
refused-busy = Сервер занят. Попробуйте чуть позже.
refused-internal = На сервере произошла ошибка. Попробуйте чуть позже.
refused-storage = База данных сервера сейчас недоступна. Попробуйте чуть позже.
refused-damaged = Сохранённые данные повреждены, поэтому они отложены для оператора.
refused-dead-link = Эта ссылка уже использована или устарела. Новую даёт SSH-команда «web», а гостю — его настройки.
refused-dead-invitation = В приглашении ошибка, или оно устарело либо отозвано. Если вы задали пароль, войдите с ним. Если нет, попросите новое.
refused-chat-turned-off = На этом сервере этот чат выключен.
refused-web-is-off = У этого сервера нет веб-страниц.
refused-unknown-push-service = Этот сервер не отправляет уведомления через службу этого браузера.

## Вне экранов

bye-quit = Спасибо за игру в балду!
bye-idle = Соединение закрыто: вы долго ничего не нажимали.
bye-flood = Соединение закрыто: прислано намного больше, чем сервер может принять.
bye-restart = Сервер перезапускается. Ваши игры сохранены; подключитесь чуть позже.
bye-deleted = Ваша учётная запись удалена.
bye-kicked = Оператор сервера отключил вас.
bye-invitation-withdrawn = Оператор сервера отозвал ваше приглашение.
bye-signed-out = В этом браузере выполнен выход.
announcement-line = Объявление: { $text }
operator-contact = Связь с оператором: { $contact }
bye-seat-kept = Место остаётся за вами. Вернуться: { $line }
bye-guest = Вернуться под этим именем: { $line }
bye-way-back = Вернуться: { $line }
bye-password-changed = Пароль этой учётной записи изменён. Войдите снова.
shell-needs-terminal = Для этого нужен терминал. Выполните: { $line }
shell-with-a-password = Чтобы ввести пароль, подставьте своё имя без пробелов вместо NAME: ssh -o PreferredAuthentications=password -l NAME { $line }
shell-too-long = Команда слишком длинная: наибольший размер в байтах — { $most }.
shell-to-move = Ходит: { $name }
shell-older-games = Чтобы увидеть более ранние игры, добавьте --before { $id }
shell-invite-bot = За столом на двоих нет места для бота. Добавьте --players 3 или --players 4.
shell-here-seats = --players считает и людей за этим экраном, и ботов или друзей, а за столом не больше четырёх мест.
shell-here-names = В --names больше имён, чем людей в --here.
shell-no-turns = Ни одна игра вас не ждёт.
shell-review-estimate = Дальше оценки приближённые.
shell-playable = Этим словом можно ходить.
shell-model-written = Значение написала языковая модель, и оно может быть неверным.
shell-operator-written = Значение добавил оператор сервера.
shell-web-link = Откройте это в браузере, чтобы войти. Ссылка действует один раз, { $minutes } мин. Никому её не давайте.
shell-help =
    Балда: добавьте на поле букву и составьте с ней слово.

    Играть:  ssh { $host }

    С терминалом, после  ssh -t { $host }
      play [--lang uk|ru|en] [--variant classic|royal] [--players 2-4]
    {"       ["}--size 4-9] [--bot novice|casual|club|expert|master|NUMBER] [--rated]
      play --here 2-4 [--names А,Б]   игра для тех, кто за этой клавиатурой
      puzzle [--lang uk|ru|en]   тренироваться на задачах
      invite           открыть стол для друга, с параметрами как у play
      join CODE        присоединиться к столу друга или турниру
      watch ID         смотреть игру
      resume CODE      вернуться на место гостя
      enter CODE       войти по приглашению оператора

    Для чтения, после  ssh { $host }  (для скриптов добавьте --json)
      leaderboard [--by rating|points|game|word|daily|puzzles|rush]
    {"       ["}--lang uk|ru|en] [--week]
      bots             боты и их рейтинги
      games            публичные игры, идущие сейчас
      games --player NAME [--opponent NAME|bot:LEVEL] [--lang L] [--before ID]
    {"                   "}законченные игры игрока, по 100 за раз
      export [CODE]    все ваши данные и игры; гость указывает свой код
      game ID          одна игра
      review ID        разбор законченной игры от тренера
      inbox [--clear]  что вас ждёт и что вы пропустили
      turns [--wait]   игры, которые ждут вас; --wait дождётся хода
      player NAME      один профиль
      define WORD      что значит слово и можно ли им ходить
      tournaments      будущие, текущие и недавние турниры
      tournament new --system rounds|arena [--rounds N] [--minutes N]
    {"       ["}--name TEXT] [--lang L] [--clock 45s|5+3] [--in 2h] [--private]
    {"       ["}--no-chat]
      tournament show ID [--csv], start ID, cancel ID, remove ID NAME
      tournament hold ID, continue ID, chat ID on|off
      tournament admit ID NAME, decline ID NAME, mute ID NAME, unmute ID NAME
      web              ссылка для входа в вашу учётную запись из браузера
      api              строки JSON для вашего бота
      help             этот текст

## The web pages

web-home-title = Балда, игра в слова
web-skip = К содержимому
web-in-a-terminal = Или в терминале, ничего не устанавливая
web-host-key = Ключ сервера:
web-more-ways = Другие способы игры
web-needs-script = Для игры нужен JavaScript. Без него играйте через SSH: строка есть на главной странице.
web-rated-game = Рейтинговая игра
web-anyone = кто угодно
web-send-this = Отправьте другу ссылку или, если у него есть терминал, строку:
web-game-is-on = У вас идёт игра
web-to-the-game = К игре
web-look = Посмотреть
web-your-move = Ваш ход
web-play = Сыграть
web-clear = Стереть слово
web-letters = Буква для выбранной клетки
web-how-to-move = Коснитесь свободной клетки и выберите букву или введите слово.
web-trace = Теперь проведите слово от первой буквы.
web-place = Место { $index } из { $count } ›
web-making-a-move = Как ходить
web-rules-move =
    Коснитесь свободной клетки и выберите букву. Затем проведите слово от первой буквы или коснитесь его клеток по порядку и нажмите «Сыграть».

    Или просто введите слово и нажмите Enter: поле покажет, как оно ляжет. Стрелки вверх и вниз показывают другие места. Раскладка клавиатуры не важна.
web-first-move = Первый ход
web-previous-move = Предыдущий ход
web-next-move = Следующий ход
web-final-board = Конец игры
web-send = Отправить
web-block-or-report = Заблокировать кого-то или пожаловаться
web-copy = Скопировать
web-copied = Скопировано.
web-not-copied = Текст выделен. Скопируйте его через меню браузера.
web-yesterday = Вчера
web-find = Найти
web-in-a-dictionary = Посмотреть в словаре
web-new-account = Новая учётная запись
web-with-a-key = Если у вашей учётной записи есть SSH-ключ, ссылку для входа даст команда
web-sign-in-as = Войти как { $name }?
web-your-profile = Ваш профиль
web-save = Сохранить
web-saved = Сохранено.
web-sign-out = Выйти
web-guest-sign-out = После выхода гость может вернуться только по коду выше. Сначала запишите его или задайте пароль.
web-reconnecting = Нет связи. Пробуем снова…
web-to-play = Играть
web-sounds = Звуки
web-sounds-about = Ваш ход, отказ, последние десять секунд и конец.
web-resting = Пауза. Коснитесь страницы, чтобы обновить её.
web-not-sent = Связь прервалась. Проверьте, сработало ли это.
web-no-such-page = Такой страницы нет.
web-unreadable = Не удалось прочитать адрес или форму.
web-unknown-value = «{ $word }» не подходит. Возможные значения: { $known }
web-other-site = Запрос пришёл не со страницы этого сайта, поэтому ничего не сделано. Если это не так, оператору стоит проверить public_url.
web-go-back = Назад
web-no-cookie = Для игры нужен файл cookie этого сайта. Разрешите его в браузере и попробуйте ещё раз.
web-signed-out = В этом браузере выполнен выход, поэтому ничего не сделано. Войдите и попробуйте ещё раз.
web-other-player = В этом браузере теперь выполнен вход под другим именем, поэтому ничего не сделано.
web-too-slow = Запрос шёл слишком долго. Попробуйте ещё раз.
web-too-large = Запрос слишком велик. Предел в байтах: { $most }.
web-wrong-method = Этот адрес нельзя открыть таким способом.
