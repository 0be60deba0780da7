"""The words, in many languages, that label the parts of a question, as patterns that ignore case.

They are evidence, not a requirement: a label that a file uses steadily is learnt from the file.
"""

QUESTION = (
    r"q|qn|ques|questions?|pregunta|pergunta|questão|frage|domanda|vraag|pytanie|otázka"
    r"|întrebarea?|soru|soal|pertanyaan|câu(?:\shỏi)?|savol|вопрос|питання|запитання|сұрақ|савол"
    r"|प्रश्न|प्र|(?:ال)?س[ؤو]ال|س|問題?|问题|题目|문제"
    r"|quesito|ejercicio|exercício|exercise|aufgabe|zadanie|pitanje|fråga|kérdés|ερώτηση|שאלה"
    r"|въпрос|питање|задание|প্রশ্ন|sual|суроо"
)
# Words that number the parts of a file, and not its questions.
SECTION = (
    r"part|section|chapter|unit|module|week|lesson|lecture|topic|page|fig(?:ure)?|table|step"
    r"|statement|option|variant|parte|tema|unidad|capítulo|teil|kapitel|bab|bài|phần|chương"
    r"|rozdział|chapitre|capitolo|часть|раздел|тема|глава|вариант|варіант|рис(?:унок)?|таблица|कथन"
)
TOPIC = r"topic|quiz\stitle|tema|tópico|thema|thème|тема|mavzu|konu|विषय|الموضوع"
_RIGHT = (
    r"correct[aeos]{0,2}|right|best|bonnes?|corret+[aeo]s?|esatt[ae]|certa|richtige?|poprawn[ae]"
    r"|corecte?|doğru|benar|đúng|to\W?g\W?ri|правильн\w+|верн\w+|вірн\w+|дұрыс|सही|(?:ال)?صح[يی]حة?"
)
_ANSWER = (
    r"answers?|ans|respuestas?|respostas?|réponses?|antwort(?:en)?|lösung(?:en)?|rispost[ae]"
    r"|antwoord|odpowied(?:ź|zi)|răspuns(?:uri)?|jawaban|cevap(?:lar)?|đáp\sán|javob(?:lar)?i?"
    r"|ответы?|відповід[ьі]|жауа[пб]\w*|उत्तर|(?:ال)?(?:إجابة|اجابة|جواب)|پاسخ"
    r"|rpta|rta|resp|odp|odpověď|odpoveď|odgovor|одговор|отговор|svar|vastaus|válasz|απάντηση"
    r"|תשובה|উত্তর|คำตอบ|cavab|жооп|ҷавоб|жавоб"
)
ANSWER = (
    rf"(?:the\s)?(?:(?:{_RIGHT}|accepted|kunci)\s)?(?:{_ANSWER})(?:\(s\))?(?:\s?(?:keys?|{_RIGHT}))?"
    r"|as?\srespostas?\scorretas?\s(?:é|são)"
    r"|correct\s(?:option|choice)s?|alternativa\scorreta|gabarito|उत्तरमाला|cevap\sanahtarı"
    r"|(?:正确|正確|参考|标准)?答案(?:[是为]|要点)?|正解|解答|정답|答(?=[:：])|답(?=:)|correct_(?:option|answer)"
)
# What sellers of flashcards put between a card's sides. This one does not ignore case.
INLINE_ANSWER = r"(?:(?i:correct\sanswers?)|ANSWERS?|ANS)\b\s?[:=✅✔–-]*+\s*+"
# What may stand above a list of keys, besides the words for an answer.
KEYS = r"keys?|solutions?|soluciones|solucionario|corrigé|clave|ключи?|kalit"
EXPLANATION = (
    r"(?:answer\s|detailed\s)?explanations?|explain(?=:)|rationale|explicación|explicação|justificativa"
    r"|explication|erklärung|spiegazione|pembahasan|penjelasan|giải\sthích|izoh|açıklama"
    r"|wyjaśnienie|uzasadnienie|begründung|erläuterung|uitleg|explicație|vysvětlení|magyarázat"
    r"|объяснение|пояснение|пояснення|(?:答案)?解析|解説|해설"
    r"|व्याख्या|स्पष्टीकरण|(?:ال)?(?:شرح|تفسير|تعليل|توضيح)"
)
# An explanation that may open with the key.
SOLUTION = r"(?:detailed\s)?sol(?:ution)?|решение|lời\sgiải"
# Labels whose value may look like a key, and is none.
NOT_A_KEY = (
    r"difficulty|level|points?|marks?|score|hint|clue|tip|your\s.*|my\s.*|you\s.*|type|part|set"
    r"|section|group|form|version|variant|nivel|dificultad|уровень.*|сложность|балл.*|ваш\s.*"
    r"|вариант|难度|分值|我的答案"
)
# What is written beside an option to say that it is right, or wrong.
RIGHT_OPTION = rf"{ANSWER}|{_RIGHT}|正确"
_WRONG = (
    r"incorrect[aeo]?|wrong|errad[ao]|falsche?|salah|yanlış|noto\W?g\W?ri|не(?:правильн|верн)\w+"
)
WRONG_OPTION = rf"(?:(?:{_ANSWER})\s)?(?:{_WRONG})(?:\s(?:{_ANSWER}))?"
# What stands before a key's letter, as in "option B".
OPTION = r"option|choice|letter|letra|alternativa|opción|opção|вариант|варіант|گزینه|विकल्प"
# As in "Question 1 of 20".
OUT_OF = r"of|de|di|von|van|sur|dari|z|из|з"
PAGE = r"page|pg|página|pagina|seite|strona|halaman|trang|sayfa|стр(?:аница)?|бет|页|صفح[ةه]"
AND = r"and|und|et|dan|và|va|ve|और|[yeиіو和]"
OPTIONS = (
    r"(?:answer\s)?(?:options|choices)|opciones|opções|opzioni|optionen|alternativas"
    r"|pilihan|seçenekler|варианты(?:\sответ\w+)?|选项"
)
# Lines that a quiz's form shows around every question.
FILLER = (
    rf"(?:(?:question\s\d++\s)?(?:{OPTIONS})|questions|your\sanswer)\s?[:：]-?"
    r"|(?:view|show|reveal)\sanswer|true\s?(?:/|or)\s?false|\W*+back\sto\stop\W.*|(?:points|marks):\s*+[\d.]++"
    r"|(?:select\sone|seleccione\suna|escolha\suma|scegli\sun|pilih\ssalah|выберите\sодин)[^:]{0,40}:"
    r"|(?-i:I:)(?:\s?\{\{\d.*)?"
)

TICKS = "✅✔✓√☑☒⊠🗹"
CROSSES = "❌✗✘×✕"

# The letterings of options that `banks.model.vocabulary.ALPHABETS` lacks.
MORE_LETTERINGS = (
    "a b s d e",  # Uzbek
    "a b v g d e",  # Russian, in Latin letters
    "a b c ç d",  # Turkish
    "а б с д е",  # Latin, in Russian letters
    "а в с д е",
    "а ә б в г",  # Kazakh
    "а б в г д е ё ж",
    "الف ب ج د ه",
    "الف ب پ ت",
    "أ ب ج د ه و",
    "أ ب ت ث",
    "क ख ग घ ङ च",
    "अ ब स द",
    "ए बी सी डी",
    "甲 乙 丙 丁",
    "가 나 다 라 마",
)
