package dev.loadstone.model.flow;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One routine or formula of an object.
 */
public record CodePart(Place where, String code) {
    public static List<CodePart> of(Definition definition) {
        List<CodePart> parts = new ArrayList<>();
        switch (definition) {
            case LibraryDefinition library -> parts.add(new CodePart(Place.CODE, library.code()));
            case SourceDefinition source -> parts.add(new CodePart(Place.EXIT, source.exit()));
            case DtpDefinition dtp ->
                dtp.filter().forEach((field, filter) -> {
                    if (filter instanceof DtpDefinition.RoutineFilter routine) {
                        parts.add(new CodePart(Place.filter(field), routine.code()));
                    }
                });
            case TransformationDefinition transformation -> {
                transformation.routines().forEach((kind, code) -> parts.add(new CodePart(kind.where(), code)));
                for (PlacedRule placed : PlacedRule.of(transformation)) {
                    if (placed.derivation() instanceof Rule.Coded coded) {
                        parts.add(new CodePart(placed.where(), coded.code()));
                    }
                }
            }
            case ConnectionDefinition ignored -> {}
            case AreaDefinition ignored -> {}
            case StoreDefinition ignored -> {}
            case ChainDefinition ignored -> {}
        }
        return parts;
    }

    /** The transformation, source, library or DTP with this code in the place of what it has there. */
    public Definition putInto(Definition definition) {
        return switch (definition) {
            case LibraryDefinition old -> new LibraryDefinition(old.name(), old.description(), code, old.include());
            case SourceDefinition old ->
                new SourceDefinition(
                        old.name(),
                        old.description(),
                        old.origin(),
                        old.key(),
                        old.fields(),
                        old.appended(),
                        code,
                        old.columns());
            case TransformationDefinition old -> putIntoTransformation(old);
            case ConnectionDefinition ignored -> throw notEditable(definition);
            case AreaDefinition ignored -> throw notEditable(definition);
            case StoreDefinition ignored -> throw notEditable(definition);
            case DtpDefinition old -> putIntoFilter(old);
            case ChainDefinition ignored -> throw notEditable(definition);
        };
    }

    private static IllegalArgumentException notEditable(Definition definition) {
        return new IllegalArgumentException("No code can be put into the " + definition.id());
    }

    private DtpDefinition putIntoFilter(DtpDefinition old) {
        Map<Name, DtpDefinition.Filter> filter = new LinkedHashMap<>(old.filter());
        filter.replaceAll(
                (field, other) -> Place.filter(field).equals(where) ? new DtpDefinition.RoutineFilter(code) : other);
        return old.withCut(filter, old.packageSize(), old.semanticKey());
    }

    private TransformationDefinition putIntoTransformation(TransformationDefinition old) {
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
        changed.replaceAll((target, rule) ->
                Place.rule(group, target).equals(where) && rule.derivation() instanceof Rule.Coded coded
                        ? new Rule(coded.withCode(code), rule.aggregation())
                        : rule);
        return changed;
    }
}
