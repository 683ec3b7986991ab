import Testing

struct PredicateTests {
    private let harbour: Harbour

    init() throws {
        harbour = try Harbour()
    }

    /// Each line is a predicate, `->`, and the names that it matches.
    private func check(
        _ entity: String = "Ship", _ table: String, sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        for line in table.split(separator: "\n") {
            let parts = line.split(separator: " ->", omittingEmptySubsequences: false)
            let params: JSON = ["entity": .string(entity), "predicate": .string(String(parts[0]))]
            let reply = try harbour.graph.server.reply(to: harbour.graph.server.send("object/fetch", params))
            let found = reply["result"]["rows"].each("values").each("name")
            let expected = JSON.strings(parts[1].split(separator: " ").map(String.init))
            #expect(found == expected, "\(line) \(reply["error"])", sourceLocation: sourceLocation)
        }
    }

    @Test func comparisons() throws {
        try check(
            "Ship",
            """
            masts = 3 -> Tern Auk
            masts <> 3 -> Éider skua
            masts < 3 -> skua
            masts <= 3 -> Tern skua Auk
            masts =< 1 -> skua
            masts => 7 -> Éider
            3 < masts -> Éider
            masts == 3.0 -> Tern Auk
            length > 4e1 -> Tern Éider
            length BETWEEN {8.25, 40.5} -> Tern skua
            masts IN {1, 7} -> Éider skua
            masts IN {} ->
            afloat == TRUE -> Tern skua
            afloat == no -> Éider
            built < '1951-01-01' -> Tern Éider
            seen > '2025-06-01T12:00:00Z' -> Éider
            seen == '2025-06-01T14:00:00+02:00' -> Tern
            """)
    }

    @Test func decimalsAreExact() throws {
        try check(
            "Ship",
            """
            fee > 9 -> skua
            fee == 0.10 -> Tern
            fee < 0.10000000000000000001 -> Tern
            fee IN {9, 0.2} -> Éider Auk
            """)
        try check("Port", "ships.@sum.fee == 0.3 -> Oslo\nships.@max.fee > 9 -> Cádiz")
    }

    @Test func logic() throws {
        try check(
            "Ship",
            """
            masts == 1 OR masts == 3 AND afloat == YES -> Tern skua
            (masts == 7 || masts == 3) && length > 50 -> Éider
            not masts == 3 and masts > 1 -> Éider
            !(masts == 3) -> Éider skua
            NOT NOT masts == 1 -> skua
            TRUEPREDICATE -> Tern Éider skua Auk
            FALSEPREDICATE ->
            """)
    }

    @Test func nullsAreTwoValued() throws {
        try check(
            "Ship",
            """
            motto == NIL -> Auk
            motto != '' -> Tern Éider Auk
            length < 1000 -> Tern Éider skua
            NOT length < 1000 -> Auk
            NOT (length BETWEEN {0, 50}) -> Éider Auk
            NOT (motto IN {''}) -> Tern Éider Auk
            NOT motto BEGINSWITH '5' -> Éider skua Auk
            NOT motto MATCHES '.*' -> Auk
            port.name != 'Oslo' -> skua Auk
            port.depth == nil -> Auk
            """)
    }

    @Test func arithmetic() throws {
        try check(
            "Ship",
            """
            masts / 2 == 3.5 -> Éider
            1 + masts * 2 == 7 -> Tern Auk
            (1 + masts) * 2 == 4 -> skua
            masts - 1 - 1 == 5 -> Éider
            -masts < -3 -> Éider
            length / masts > 13 -> Tern
            masts / 0 > 1 ->
            """)
    }

    @Test func text() throws {
        try check(
            "Ship",
            #"""
            name == 'SKUA' ->
            name ==[c] 'éIDER' -> Éider
            name ==[c] 'eider' ->
            name ==[d] 'Eider' -> Éider
            name ==[d] 'eider' ->
            name !=[cd] 'eider' -> Tern skua Auk
            name IN[c] {'TERN', 'auk'} -> Tern Auk
            name beginswith[cd] 'EI' -> Éider
            name ENDSWITH 'ua' -> skua
            name CONTAINS 'er' -> Tern Éider
            motto CONTAINS '_' -> Éider
            motto CONTAINS 'it\'s' -> Éider
            motto CONTAINS "it's" -> Éider
            'Great Auk' ENDSWITH name -> Auk
            name LIKE '?ider' -> Éider
            name LIKE '*u*' -> skua Auk
            name LIKE 't*' ->
            name LIKE[c] 't*' -> Tern
            name LIKE 'T_r%' ->
            motto LIKE '*[wind]' -> Tern
            name MATCHES 'er' ->
            name MATCHES 'Auk|T.{3}' -> Tern Auk
            name MATCHES[c] 'S[A-Z]+' -> skua
            motto MATCHES '\\d+%.*' -> Tern
            """#)
    }

    @Test func quantifiers() throws {
        try check(
            "Ship",
            """
            ANY crew.age > 40 -> Tern skua
            SOME crew.name == 'Kim' -> Éider
            ALL crew.age == 30 -> Éider Auk
            NONE crew.age == 30 -> skua Auk
            ANY crew.age != 30 -> Tern skua
            ANY port.ships.masts == 7 -> Tern Éider
            'Jon' IN crew.name -> Tern skua
            """)
        try check("Port", "ANY ships.crew.name == 'Kim' -> Oslo\nALL ships.seen != nil -> Oslo Bern")
    }

    @Test func aggregates() throws {
        try check(
            "Ship",
            """
            crew.@count == 2 -> Tern Éider
            crew.@sum.age == 60 -> Éider
            crew.@sum.age == 0 -> Auk
            crew.@avg.age == 40 -> Tern
            crew.@min.age == 50 -> skua
            crew.@max.age == nil -> Auk
            crew.@count > masts - 1 -> skua
            port.ships.@count == 2 -> Tern Éider
            """)
    }

    @Test func subqueries() throws {
        try check(
            "Port",
            """
            SUBQUERY(ships, $s, $s.masts == 7 AND $s.afloat == YES).@count > 0 ->
            SUBQUERY(ships, $s, $s.masts * 2 > depth).@count == 1 -> Oslo
            SUBQUERY(ships, $s, ANY $s.crew.age == 50).@count == ships.@count -> Cádiz Bern
            SUBQUERY(ships, $s, SUBQUERY($s.crew, $c, $c.age < $s.length).@count == 2).@count == 1 -> Oslo
            """)
    }

    @Test func argumentsAreValuesAndNeverSyntax() throws {
        let graph = harbour.graph
        expect(try graph.names("Ship", where: "%K == %@ AND masts > %@", ["port.name", "Oslo", 3]), is: ["Éider"])
        expect(try graph.names("Ship", where: "name == %@", ["x' OR 1 == 1 --"]), is: [])
        expect(try graph.names("Ship", where: "motto != '%K' AND masts IN %@", [[1, 2]]), is: ["skua"])
        expect(try graph.names("Ship", where: "fee BETWEEN %@", [["0.2", "9"]]), is: ["Éider", "Auk"])
        let params: JSON = ["predicate": "masts == $n AND motto == $none", "variables": ["n": 3, "none": .null]]
        expect(try graph.names("Ship", params), is: ["Auk"])
    }

    @Test func anIDStandsForItsObject() throws {
        let graph = harbour.graph
        expect(try graph.names("Ship", where: "SELF == %@", [harbour.auk]), is: ["Auk"])
        expect(try graph.names("Ship", where: "port IN %@", [[harbour.cadiz, harbour.bern]]), is: ["skua"])
        expect(try graph.names("Ship", where: "port != %@", [harbour.oslo]), is: ["skua", "Auk"])
        expect(try graph.names("Ship", where: "port == %@", [.unusedID]), is: [])
        for predicate in ["ANY crew == %@", "crew CONTAINS %@", "%@ IN crew"] {
            expect(try graph.names("Ship", where: predicate, [harbour.kim]), is: ["Éider"])
        }
    }
}
