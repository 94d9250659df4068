package dev.loadstone.abap;

import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.abap.formula.FormulaInputs;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.flow.CodeUse;
import dev.loadstone.model.flow.DraftCode;
import dev.loadstone.model.flow.PlacedRule;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Asks the compiler what a model's code reads and sets. Only for code that it cannot check is that guessed. */
public final class CheckedUse implements CodeUse {
    private final Model model;
    private final Map<Name, Optional<CompiledRoutines>> compiled = new HashMap<>();

    public CheckedUse(Model model) {
        this.model = model;
    }

    private Optional<CompiledRoutines> compiled(TransformationDefinition transformation) {
        return compiled.computeIfAbsent(
                transformation.name(),
                unused -> Optional.of(TransformationPlanner.plan(model, transformation))
                        .filter(planning -> planning.problems().isEmpty())
                        .map(planning -> AbapCompiler.compile(planning.orRefuse(), model, DtpDefinition.Buffering.OFF))
                        .filter(routines -> routines.problems().isEmpty()));
    }

    /** An exit is compiled with any transformation of its source. */
    private Optional<CodeFacts> facts(Definition object, String where) {
        Stream<TransformationDefinition> users = object instanceof TransformationDefinition transformation
                ? Stream.of(transformation)
                : model.all(TransformationDefinition.class).stream()
                        .filter(transformation -> transformation.source().equals(object.name()));
        return users.flatMap(user -> compiled(user).stream())
                .findFirst()
                .map(routines -> routines.facts().at(where));
    }

    @Override
    public List<RuleInput> inputsOf(TransformationDefinition transformation, PlacedRule rule) {
        Rule.Derivation derivation = rule.derivation();
        Optional<List<RuleInput>> checked = Optional.empty();
        if (derivation instanceof Rule.Formula formula) {
            checked = Optional.of(FormulaInputs.of(formula.code())).filter(inputs -> !inputs.isEmpty());
        } else if (derivation instanceof Rule.Routine) {
            checked = facts(transformation, rule.where())
                    .map(facts -> Field.names(model.extractedFields(transformation.source())
                                    .orElse(List.of()))
                            .stream()
                            .filter(facts.reads()::contains)
                            .map(field -> new RuleInput(null, field))
                            .toList());
        }
        return checked.orElseGet(() -> DraftCode.inputsOf(derivation));
    }

    @Override
    public boolean reads(Definition object, CodePart routine, Name field) {
        return has(object, routine, CodeFacts::reads, field);
    }

    @Override
    public boolean sets(Definition object, CodePart routine, Name field) {
        return has(object, routine, CodeFacts::writes, field);
    }

    private boolean has(Definition object, CodePart routine, Function<CodeFacts, Set<Name>> fields, Name field) {
        return !routine.code().isBlank()
                && facts(object, routine.where())
                        .map(fields)
                        .orElseGet(() -> DraftCode.names(routine.code()))
                        .contains(field);
    }

    @Override
    public boolean selects(Definition object, CodePart part, Name store, Name field) {
        return checked(object, part)
                .filter(code -> code.problems().isEmpty())
                .map(code -> code.program().selectSites().statements().stream()
                        .filter(select -> object instanceof LibraryDefinition
                                || select.where().equals(part.where()))
                        .anyMatch(select -> reads(select, store, field)))
                .orElseGet(() -> DraftCode.names(part.code()).contains(field));
    }

    private Optional<CheckedCode> checked(Definition object, CodePart part) {
        if (object instanceof TransformationDefinition transformation) {
            return compiled(transformation).map(CompiledRoutines::code);
        } else if (object instanceof LibraryDefinition library) {
            return Optional.of(AbapCompiler.checkLibrary(library, model));
        } else if (object instanceof SourceDefinition source) {
            return Optional.of(AbapCompiler.checkExit(source, model));
        }
        return model.all(TransformationDefinition.class).stream()
                .filter(used -> object instanceof DtpDefinition dtp
                        && dtp.transformation().equals(used.name()))
                .flatMap(used -> model.extractedFields(used.source()).orElse(List.of()).stream())
                .filter(field -> part.where().equals("filter." + field.name().id()))
                .findFirst()
                .map(field -> AbapCompiler.compileFilter(object.name(), field, part.code(), model)
                        .code());
    }

    private static boolean reads(ReadStatement select, Name store, Name field) {
        return select.query().all(TableSource.Table.class).stream()
                .filter(table -> table.table().store().name().equals(store))
                .anyMatch(table -> select.query().all(Term.Column.class).stream()
                        .anyMatch(column -> column.table() == table.number()
                                && column.field().name().equals(field)));
    }
}
