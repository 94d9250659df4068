package dev.loadstone.model.check;

import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules for the fields of a source or store. */
public final class FieldRules {
    /** BW's own limit is 749. PostgreSQL's 1,600 columns leave room for technical ones. */
    public static final int MAX_FIELDS = 1000;

    private static final Set<Name> RESERVED = Set.of(Field.RECORD, Field.INFOPROV, Field.OBJVERS);

    private FieldRules() {}

    public static boolean isReserved(Name name) {
        return RESERVED.contains(name);
    }

    /** @param given the fields that the object has without declaring them */
    static void check(List<Field> fields, List<Field> given, ProblemReport report) {
        if (fields.isEmpty()) {
            report.add(ProblemCode.MISSING, Place.FIELDS, "At least one field is needed.");
        } else if (fields.size() > MAX_FIELDS) {
            report.add(
                    ProblemCode.LIMIT_EXCEEDED,
                    Place.FIELDS,
                    "There are " + fields.size() + " fields, but the limit is " + MAX_FIELDS + ".");
        }
        Map<Name, Name> seen = new HashMap<>();
        for (Field field : fields) {
            Name name = field.name();
            Place where = Place.FIELDS.child(name);
            if (!report.checkName(where, name)) {
                continue;
            }
            Name earlier = seen.putIfAbsent(name, name);
            if (earlier != null) {
                report.add(
                        ProblemCode.DUPLICATE,
                        where,
                        name + " collides with " + earlier + ": both are the field " + name.id() + ".");
            } else if (isReserved(name)) {
                report.add(ProblemCode.INVALID_NAME, where, name.id() + " is a reserved name.");
            } else if (Field.find(given, name).isPresent()) {
                report.add(
                        ProblemCode.INVALID_NAME,
                        where,
                        name.id() + " is reserved in this type of store, which provides the field itself.");
            }
        }
    }
}
