import Basics
import JSON

/// Descriptions of the members that mean the same in every method. A type's own `Documentation` comes before these.
enum CommonMembers {
    static let all: [String: String] = [
        "revision": "The store's change counter, which all processes on one file share.",
        "stepId": "The undo step that this call made, undid or redid; null if it saved nothing.",
        "rows": "The query's rows, each with an id that no other has.",
        "summary": "What the query says of all its matches, on this page or not.",
        "limit": "The most rows to return: 100 by default, and at most 10,000.",
        "offset": "How many rows to pass over.",
        "filter": "Which transactions; all by default.",
        "version": "The record's change counter, for ifVersion.",
        "ifVersion": "Fails with a conflict unless the record still has this version.",
        "expectedCount": "Fails with a conflict unless exactly this many match.",
        "dryRun": "Runs every check and gives the same result or error, but saves nothing.",
        "overwrite": "Replaces a file that exists at the path.",
        "workDoneToken": "Asks for $/progress notifications, which carry it as their token.",
    ]
}

extension Problem: Documented {
    package static var documentation: Documentation {
        Documentation(
            "Problem", "One thing that is wrong with a request or a file.",
            [
                "id": "The record at fault, or the id that was not found.",
                "field": "The member at fault, as the request spelt it, such as splits[0].categoryName.",
                "line": "The line of the imported file, from 1.",
                "code": "What is wrong, to branch on. A later release may add codes.",
                "reason": "For a person. It reads on from the field.",
            ])
    }
}

extension Question: Documented {
    package static var documentation: Documentation {
        Documentation(
            "Question", "What would settle an input that can be read in more than one way.",
            [
                "option": "The param or import option to send.",
                "column": "Which column, where the option is columns.",
                "text": "The question in a person's words.",
                "choices": "The values that it could have.",
                "labels": "What each choice means, where the choices do not speak for themselves.",
            ])
    }
}

extension Conflict: Documented {
    package static var documentation: Documentation {
        Documentation(
            "Conflict", "A member on which two records or two writers clash.",
            ["id": "The record.", "field": "The member."])
    }
}

extension CountSummary: Documented {
    package static var documentation: Documentation {
        Documentation("CountSummary", "The summary of a query that only counts.", ["count": "How many there are."])
    }
}
