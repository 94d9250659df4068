package dev.loadstone.abap.formula;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Formula;
import dev.loadstone.abap.ast.Position;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a formula can read. Each value is a structure.
 *
 * @param lookups each lookup's row, by the {@link Name#id} of its name
 * @param declared all lookups, also those that have no row because their store is unknown
 * @param system the structure {@code sy}
 */
public record FormulaScope(Value source, Map<String, LookupRow> lookups, Set<Name> declared, Value system) {

    /** The row holds only the fields that rules read, so a mistyped name is compared with all of the store's. */
    public record LookupRow(Value row, List<Name> storeFields) {}

    Value resolve(Formula.FieldName name) {
        if (name.field().contains("-")) {
            return component(
                    system, name.field().substring(name.field().indexOf('-') + 1), "The system", name.at(), List.of());
        } else if (name.lookup() == null) {
            return component(source, name.field(), "The source", name.at(), ((Structure) source.type()).names());
        }
        LookupRow row = lookups.get(plain(name.lookup()));
        if (row == null && declared.contains(Name.of(plain(name.lookup())))) {
            // The unknown store is reported already.
            throw new FormulaFault(null);
        } else if (row == null) {
            throw new FormulaFault(CodeProblem.unknownName(
                    name.at(),
                    "There is no lookup " + name.lookup() + "." + Spelling.hint(name.lookup(), lookups.keySet()),
                    name.lookup()));
        }
        return component(row.row(), name.field(), "The lookup " + name.lookup(), name.at(), row.storeFields());
    }

    private static Value component(Value row, String field, String owner, Position at, List<?> known) {
        Structure type = (Structure) row.type();
        int slot = type.slotOf(type.slotOf(field) >= 0 ? field : plain(field));
        if (slot < 0) {
            throw new FormulaFault(CodeProblem.unknownName(
                    at, owner + " has no field " + field + "." + Spelling.hint(field, known), field));
        }
        return new Value.Component(row, slot);
    }

    static String plain(String name) {
        return Name.of(name.replaceFirst("^/BI0/", "")).id();
    }
}
