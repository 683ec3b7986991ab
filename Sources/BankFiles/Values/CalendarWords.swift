/// The words in dates, in lower case and without accents.
enum CalendarWords {
    /// English, German, French, Spanish, Italian, Portuguese, Dutch, the Nordic languages and Polish.
    private static let months: [String] = [
        "january januar janner janvier enero gennaio janeiro januari stycznia styczen",
        "february februar fevrier febrero febbraio fevereiro februari lutego luty febr",
        "march marz maerz mrz mars marzo marco maart mrt marts marca marzec",
        "april avril abril aprile kwietnia kwiecien",
        "may mai mayo maggio maio mei maj maja",
        "june juni juin junio giugno junho czerwca czerwiec",
        "july juli juillet julio luglio julho lipca lipiec",
        "august aout agosto augustus augusti sierpnia sierpien",
        "september septembre septiembre setiembre settembre setembro wrzesnia wrzesien",
        "october oktober octobre octubre ottobre outubro pazdziernika pazdziernik",
        "november novembre noviembre novembro listopada",
        "december dezember decembre diciembre dicembre dezembro desember grudnia grudzien",
    ]

    private static let weekdays = """
        monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch donnerstag freitag samstag sonntag \
        lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes miercoles jueves viernes sabado domingo lunedi martedi \
        mercoledi giovedi venerdi sabato domenica maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
        """

    /// Each name and each start of one that fits a single month.
    private static let monthsByWord: [String: Int] = {
        let entries = months.enumerated().flatMap { index, names in starts(of: names, from: 3).map { ($0, index + 1) } }
        return Dictionary(entries) { $0 == $1 ? $0 : 0 }.filter { $0.value != 0 }
    }()

    private static let fillers = Set(
        starts(of: weekdays, from: 2) + [
            "st", "nd", "rd", "th", "er", "of", "de", "del", "den", "le", "r", "z", "utc", "gmt", "年", "月", "日", "년",
            "월", "일",
        ])

    private static func starts(of words: String, from shortest: Int) -> [String] {
        words.split(separator: " ").flatMap { word in
            (shortest...max(shortest, word.count)).map { (length: Int) in String(word.prefix(length) as Substring) }
        }
    }

    static func month(_ word: String) -> Int? {
        monthsByWord[word]
    }

    static func isFiller(_ word: String) -> Bool {
        fillers.contains(word)
    }
}
