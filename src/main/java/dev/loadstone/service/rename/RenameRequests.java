package dev.loadstone.service.rename;

import dev.loadstone.model.check.FieldRules;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.rename.Rename;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.service.catalog.Drafts;
import java.util.List;

/** Finds what a request names, and refuses a name that cannot be given. */
final class RenameRequests {

    private RenameRequests() {}

    static Rename resolve(RenameRequest request, Model active, Drafts drafts) {
        ObjectId id = request.object();
        Definition object = active.find(id)
                .or(() -> drafts.open(id).definition())
                .orElseThrow(() -> new NotFound(Words.of(id.kind()), id.name()));
        Name field = request.field();
        Name to = request.to();
        if (!to.isLegal()) {
            throw refusal(
                    ProblemCode.INVALID_NAME,
                    object,
                    InvalidValue.quote(to.toString()) + " is no name. Use " + Name.RULE + ".");
        }
        if (to.equals(field == null ? object.name() : field)) {
            throw refusal(
                    ProblemCode.DUPLICATE,
                    object,
                    "It has this name already. Case and a leading 0 or /BIC/ make no other name.");
        }
        if (field != null) {
            return Rename.ofField(active, object.id(), declared(active, object, field, to), to);
        }
        drafts.nameFault(new ObjectId(id.kind(), to)).ifPresent(fault -> {
            throw refusal(ProblemCode.DUPLICATE, object, fault);
        });
        return Rename.ofObject(object.id(), to);
    }

    /** The field as the active version spells it. */
    private static Name declared(Model active, Definition object, Name field, Name to) {
        if (!object.kind().sharesNamespaceWith(ObjectKind.STORE)) {
            throw refusal(ProblemCode.NOT_ALLOWED, object, "Only sources and stores have fields.");
        }
        Name name = Field.find(active.extractedFields(object.name()).orElse(List.of()), field)
                .orElseThrow(() -> new NotFound("field", field + " in the active " + object.id()))
                .name();
        boolean ofInterval = Field.names(StoreDefinition.INTERVAL).contains(name)
                && Rename.ofField(active, object.id(), name, to).owners().stream()
                        .flatMap(owner -> active.findStore(owner).stream())
                        .anyMatch(StoreDefinition::isTimeDependent);
        if (ofInterval || name.equals(Field.INFOPROV)) {
            throw refusal(ProblemCode.NOT_ALLOWED, object, name + " comes with the type of store, and keeps its name.");
        }
        if (name.equals(Field.RECORDMODE) || to.equals(Field.RECORDMODE)) {
            throw refusal(
                    ProblemCode.NOT_ALLOWED,
                    object,
                    "Loads know RECORDMODE by its name, so a field cannot take or lose that name.");
        }
        if (FieldRules.isReserved(to)) {
            throw refusal(ProblemCode.INVALID_NAME, object, to.id() + " is a reserved name.");
        }
        return name;
    }

    private static Refusal refusal(ProblemCode code, Definition object, String message) {
        return new Refusal(message, List.of(Problem.of(code, object.name(), Place.NONE, message)));
    }
}
