package dev.loadstone.abap;

import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.abap.formula.FormulaInputs;
import dev.loadstone.abap.generate.GeneratedProgram;
import dev.loadstone.abap.ir.IrTrees;
import dev.loadstone.abap.ir.Subprogram;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.abap.runtime.area.AreaSites;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.CodePart;
import dev.loadstone.model.flow.CodeUse;
import dev.loadstone.model.flow.DraftCode;
import dev.loadstone.model.flow.PlacedRule;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Asks the compiler what a model's code reads and sets. It guesses only for code that does not compile, and compiles each transformation once, by its name. */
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
    private Optional<CodeFacts> facts(Definition object, Place where) {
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
        return switch (rule.derivation()) {
            case Rule.Copy copy -> List.of(RuleInput.of(copy));
            case Rule.Formula formula ->
                Optional.of(FormulaInputs.of(formula.code()))
                        .filter(inputs -> !inputs.isEmpty())
                        .orElseGet(() -> DraftCode.inputsOf(formula));
            case Rule.Routine routine ->
                facts(transformation, rule.where())
                        .map(facts -> sourceFields(transformation, facts.reads()))
                        .orElseGet(() -> DraftCode.inputsOf(routine));
            case Rule.Constant ignored -> List.of();
            case Rule.Initial ignored -> List.of();
            case Rule.NoUpdate ignored -> List.of();
        };
    }

    private List<RuleInput> sourceFields(TransformationDefinition transformation, Set<Name> names) {
        return Field.names(model.extractedFields(transformation.source()).orElse(List.of())).stream()
                .filter(names::contains)
                .map(field -> new RuleInput(null, field))
                .toList();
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
                .filter(code -> !code.program().hasDynamicSelects())
                .map(code -> code.program().selectSites().statements().stream()
                        .filter(select -> object instanceof LibraryDefinition
                                || select.where().equals(part.where()))
                        .anyMatch(select -> reads(select, store, field)))
                .orElseGet(() -> DraftCode.names(part.code()).contains(field));
    }

    @Override
    public List<AreaDefinition> areas(TransformationDefinition transformation, Place where) {
        List<Subprogram> entries = compiled(transformation).stream()
                .flatMap(routines -> routines.code().entries().stream())
                .filter(entry -> entry.where().equals(where))
                .toList();
        List<Object> constants = GeneratedProgram.reachedFrom(entries).stream()
                .flatMap(code -> IrTrees.all(code.body(), Value.Constant.class).stream())
                .map(Value.Constant::value)
                .toList();
        return AreaSites.among(constants).stream()
                .map(site -> (AreaDefinition) model.find(new ObjectId(ObjectKind.AREA, Name.of(site.name())))
                        .orElseThrow())
                .toList();
    }

    @Override
    public Map<Name, Set<Name>> selectedFor(AreaDefinition area) {
        Map<Name, Set<Name>> selected = new TreeMap<>();
        for (CheckedCode code : AbapCompiler.check(area, model, DtpDefinition.Buffering.OFF)) {
            for (ReadStatement select : code.program().selectSites().statements()) {
                for (StoreDefinition store : select.stores()) {
                    Field.names(model.extractedFields(store.name()).orElse(List.of())).stream()
                            .filter(field -> reads(select, store.name(), field))
                            .forEach(selected.computeIfAbsent(store.name(), first -> new TreeSet<>())::add);
                }
            }
        }
        return selected;
    }

    private Optional<CheckedCode> checked(Definition object, CodePart part) {
        return switch (object) {
            case TransformationDefinition transformation ->
                compiled(transformation).map(CompiledRoutines::code);
            case LibraryDefinition library ->
                library.include() ? Optional.empty() : Optional.of(AbapCompiler.checkLibrary(library, model));
            case SourceDefinition source -> Optional.of(AbapCompiler.checkExit(source, model));
            case DtpDefinition dtp -> checkedFilter(dtp, part);
            case ConnectionDefinition ignored -> Optional.empty();
            case AreaDefinition ignored -> Optional.empty();
            case StoreDefinition ignored -> Optional.empty();
            case ChainDefinition ignored -> Optional.empty();
        };
    }

    private Optional<CheckedCode> checkedFilter(DtpDefinition dtp, CodePart part) {
        return model.all(TransformationDefinition.class).stream()
                .filter(used -> dtp.transformation().equals(used.name()))
                .flatMap(used -> model.extractedFields(used.source()).orElse(List.of()).stream())
                .filter(field -> part.where().equals(Place.filter(field.name())))
                .findFirst()
                .map(field -> AbapCompiler.compileFilter(dtp.name(), field, part.code(), model)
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
