import Methods
import ModelFiles
import ObjectGraph

extension RPCMethod {
    /// The methods of a store of any model.
    package static func objects(in store: ObjectStore, describedBy description: ModelDocument) -> [RPCMethod] {
        let service = ObjectService(store: store)
        return [
            .read("model/describe", "The model, in the shape of a JSON model file.") { (_: Empty) in description },
            .write("object/create", "Makes an object.", isSaved: \.second.isSaved, service.create),
            .write(
                "object/update", "Changes an object's values and relationships.", isSaved: \.second.isSaved,
                service.update),
            .write(
                "object/delete", "Deletes objects by id or by predicate.", isSaved: \.second.isSaved, service.delete),
            .read("object/get", "One object.", service.get),
            .query("object/fetch", "A page of the objects that match a predicate.", service.fetch),
            .action("object/refresh", "Drops one object's unsaved edits.", service.refresh),
            .action("context/open", "Opens a scratch context.", service.openContext),
            .action("context/save", "Saves a context into its parent, or into the file.", service.saveContext),
            .action("context/status", "Whether a context has unsaved edits.", service.status),
            .action("context/rollback", "Drops a context's unsaved edits.", service.rollback),
            .action("context/close", "Closes a context and its children.", service.closeContext),
        ]
    }
}
