import JSON

private let contextDescription = "The context to read in, with its unsaved edits; the file by default."
private let selectDescription =
    "What values holds, in place of the attributes and to-ones: key paths, or nested objects."
private let mergedDescription = "The duplicates that a trump policy merged."

extension ObjectService.Destination: Documented {
    static var documentation: Documentation {
        Documentation([
            "contextId": "The context to edit in. Without one the write is saved at once.",
            "mergePolicy": "What settles a clash on a unique constraint, outside a context; an error by default.",
        ])
    }
}

extension ObjectService.Predicate: Documented {
    static var documentation: Documentation {
        Documentation([
            "predicate": "Which objects, in the syntax of NSPredicate.",
            "arguments": "The values of the predicate's %@, %K and %d, in order.",
            "variables": "The values of the predicate's $NAMES.",
        ])
    }
}

extension ObjectService.Creation: Documented {
    static var documentation: Documentation {
        Documentation([
            "entity": "What kind of object.",
            "values": "Attributes and relationships by name. A to-many is replaced whole.",
            "id": "An id of your choosing, which makes the call safe to repeat.",
        ])
    }
}

extension ObjectService.Update: Documented {
    static var documentation: Documentation {
        Documentation([
            "id": "The object to change.",
            "values": "Attributes and relationships by name. A to-many is replaced whole.",
            "add": "Ids to put at the end of to-manys, by relationship.",
            "remove": "Ids to take out of to-manys, by relationship. They go first.",
        ])
    }
}

extension ObjectService.Removal: Documented {
    static var documentation: Documentation {
        Documentation([
            "ids": "The objects to delete, in place of entity and predicate.",
            "entity": "The kind of object that the predicate is about.",
        ])
    }
}

extension ObjectService.Lookup: Documented {
    static var documentation: Documentation {
        Documentation([
            "id": "The object's id.",
            "select": selectDescription,
            "contextId": contextDescription,
        ])
    }
}

extension ObjectService.Query: Documented {
    static var documentation: Documentation {
        Documentation([
            "entity": "What kind of object, subentities included.",
            "sort": "The order. Ties go oldest first.",
            "select": selectDescription,
            "sectionBy": "A key path to sort by first, and to count the matches by.",
            "contextId": contextDescription,
        ])
    }
}

extension ObjectService.Reply: Documented {
    static var documentation: Documentation {
        Documentation([
            "object": "The object."
        ])
    }
}

extension ObjectService.WriteReply: Documented {
    static var documentation: Documentation {
        Documentation([
            "object": "The object as it is now.",
            "merged": mergedDescription,
        ])
    }
}

extension ObjectService.DeletedCount: Documented {
    static var documentation: Documentation {
        Documentation([
            "deleted": "How many objects went, cascades included."
        ])
    }
}

extension ObjectService.FetchSummary: Documented {
    static var documentation: Documentation {
        Documentation(
            "FetchSummary", "All the objects that match, on this page or not.",
            [
                "count": "How many match.",
                "sections": "With sectionBy, its values in order.",
            ])
    }
}

extension ObjectService.FetchSummary.Section: Documented {
    static var documentation: Documentation {
        Documentation(
            "Section", "The matches that share a value of sectionBy.",
            [
                "name": "That value.",
                "count": "How many have it.",
            ])
    }
}

extension ObjectView: Documented {
    static var documentation: Documentation {
        Documentation(
            "Object", "An object of the model.",
            [
                "id": "The store's id for it.",
                "entity": "What kind of object it is.",
                "values": "Its attributes and to-ones by name, or what select asked for.",
            ])
    }
}

extension MergeView: Documented {
    static var documentation: Documentation {
        Documentation(
            "Merge", "A duplicate that was merged.",
            [
                "id": "The object that is gone.",
                "into": "The object that took its place.",
            ])
    }
}

extension ContextService.Opening: Documented {
    static var documentation: Documentation {
        Documentation([
            "contextId": "Any string that no open context has.",
            "parentId": "The context that it saves into; the file by default.",
            "mergePolicy": "What settles a clash when it is saved; an error by default.",
        ])
    }
}

extension ContextService.Name: Documented {
    static var documentation: Documentation {
        Documentation([
            "contextId": "The context."
        ])
    }
}

extension ContextService.Refresh: Documented {
    static var documentation: Documentation {
        Documentation([
            "id": "The object whose edits to drop.",
            "contextId": "The context that has them.",
        ])
    }
}

extension ContextService.SaveReply: Documented {
    static var documentation: Documentation {
        Documentation([
            "merged": mergedDescription
        ])
    }
}

extension ContextService.Status: Documented {
    static var documentation: Documentation {
        Documentation([
            "hasChanges": "Whether it has edits that are not saved."
        ])
    }
}
