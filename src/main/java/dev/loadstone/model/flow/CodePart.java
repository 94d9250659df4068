package dev.loadstone.model.flow;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One routine or formula of an object.
 *
 * @param where as in problems, such as {@code end} or {@code rules.COST}
 */
public record CodePart(String where, String code) {
    public static List<CodePart> of(Definition definition) {
        List<CodePart> parts = new ArrayList<>();
        if (definition instanceof LibraryDefinition library) {
            parts.add(new CodePart("code", library.code()));
        } else if (definition instanceof SourceDefinition source) {
            parts.add(new CodePart("exit", source.exit()));
        } else if (definition instanceof DtpDefinition dtp) {
            dtp.filter().forEach((field, filter) -> {
                if (filter instanceof DtpDefinition.RoutineFilter routine) {
                    parts.add(new CodePart("filter." + field.id(), routine.code()));
                }
            });
        } else if (definition instanceof TransformationDefinition transformation) {
            transformation.routines().forEach((kind, code) -> parts.add(new CodePart(kind.where(), code)));
            for (PlacedRule placed : PlacedRule.of(transformation)) {
                if (placed.derivation() instanceof Rule.Routine routine) {
                    parts.add(new CodePart(placed.where(), routine.code()));
                } else if (placed.derivation() instanceof Rule.Formula formula) {
                    parts.add(new CodePart(placed.where(), formula.code()));
                }
            }
        }
        return parts;
    }

    /** The transformation, source or library with this code in the place of what it has there. */
    public Definition putInto(Definition definition) {
        if (definition instanceof LibraryDefinition old) {
            return new LibraryDefinition(old.name(), old.description(), code);
        }
        if (definition instanceof SourceDefinition old) {
            return new SourceDefinition(
                    old.name(), old.description(), old.origin(), old.key(), old.fields(), old.appended(), code);
        }
        TransformationDefinition old = (TransformationDefinition) definition;
        Map<RoutineKind, String> routines = new LinkedHashMap<>(old.routines());
        routines.replaceAll((kind, text) -> kind.where().equals(where) ? code : text);
        Map<Name, Map<Name, Rule>> groups = new LinkedHashMap<>(old.groups());
        groups.replaceAll(this::putInto);
        return new TransformationDefinition(
                old.name(),
                old.description(),
                old.source(),
                old.target(),
                old.lookups(),
                putInto(null, old.rules()),
                groups,
                routines,
                old.tests());
    }

    private Map<Name, Rule> putInto(@Nullable Name group, Map<Name, Rule> rules) {
        Map<Name, Rule> changed = new LinkedHashMap<>(rules);
        changed.replaceAll((target, rule) -> PlacedRule.where(group, target).equals(where)
                ? new Rule(
                        rule.derivation() instanceof Rule.Formula ? new Rule.Formula(code) : new Rule.Routine(code),
                        rule.aggregation())
                : rule);
        return changed;
    }
}
