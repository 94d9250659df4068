package dev.loadstone.model.check;

import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules for a union of stores. */
record UnionRules(Model model, StoreDefinition union, ProblemReport report) {
    private static final Place MEMBERS = Place.OF;

    /** A query has at most 1,664, and one that reads a union in order has a column for each key field of each member. */
    private static final int MAX_COLUMNS = 1600;

    void check() {
        refuse(Place.FIELDS, !union.fields().isEmpty());
        refuse(Place.KEY, !union.key().isEmpty());
        refuse(Place.of("time-dependent"), union.isTimeDependent());
        refuse(Place.INDEXES, !union.indexes().isEmpty());
        refuse(Place.PARTITIONS, union.partitions() != null);
        if (union.members().isEmpty()) {
            report.add(ProblemCode.MISSING, MEMBERS, "A union needs at least one member.");
        }
        List<StoreDefinition> members = members();
        checkTypes(members);
        checkWidth(members);
    }

    private void checkWidth(List<StoreDefinition> members) {
        int columns = model.readableFields(union).size()
                + members.stream().mapToInt(member -> member.key().size() + 1).sum();
        if (columns > MAX_COLUMNS) {
            report.add(
                    ProblemCode.LIMIT_EXCEEDED,
                    MEMBERS,
                    "The union's fields and its members' keys make " + columns + " columns, but the limit is "
                            + MAX_COLUMNS + ". Use fewer members.");
        }
    }

    private void refuse(Place part, boolean isGiven) {
        if (isGiven) {
            report.add(
                    ProblemCode.NOT_ALLOWED,
                    part,
                    "A union shows the rows of its members, so " + part + " does not apply to it.");
        }
    }

    private List<StoreDefinition> members() {
        List<StoreDefinition> members = new ArrayList<>();
        Set<Name> seen = new HashSet<>();
        for (Name name : union.members()) {
            if (!seen.add(name)) {
                report.add(ProblemCode.DUPLICATE, MEMBERS, name + " is listed twice.", name);
            } else if (report.resolve(MEMBERS, ObjectKind.STORE, name).orElse(null) instanceof StoreDefinition member) {
                if (member.type() == StoreType.UNION) {
                    report.add(
                            ProblemCode.NOT_ALLOWED,
                            MEMBERS,
                            name + " is a union itself. List its members instead.",
                            name);
                } else {
                    members.add(member);
                }
            }
        }
        return members;
    }

    private void checkTypes(List<StoreDefinition> members) {
        for (Field field : model.readableFields(union)) {
            Map<FieldType.Kind, String> types = new LinkedHashMap<>();
            for (StoreDefinition member : members) {
                Field.find(member.storedFields(), field.name())
                        .ifPresent(own -> types.putIfAbsent(own.type().kind(), own.type() + " in " + member.name()));
            }
            if (types.size() > 1) {
                report.add(
                        ProblemCode.TYPE_MISMATCH,
                        MEMBERS,
                        field.name() + " is " + String.join(", but ", types.values()) + ".",
                        field.name());
            } else if (field.type().kind() == FieldType.Kind.DEC && field.type().length() > FieldType.MAX_DIGITS) {
                report.add(
                        ProblemCode.LIMIT_EXCEEDED,
                        MEMBERS,
                        field.name() + " would need more than " + FieldType.MAX_DIGITS
                                + " digits to hold the values of all members.",
                        field.name());
            }
        }
    }
}
