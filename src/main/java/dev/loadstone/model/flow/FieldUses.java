package dev.loadstone.model.flow;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.ChainDefinition;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LibraryDefinition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.RoutineKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what reads a field of a source or store. */
public final class FieldUses {
    private final Model model;
    private final CodeUse code;
    private final Name holder;
    private final Name field;
    private final List<Use> uses = new ArrayList<>();

    public record Use(Definition object, Place where, String how) {}

    private FieldUses(Model model, CodeUse code, Name holder, Name field) {
        this.code = code;
        this.model = model;
        this.holder = holder;
        this.field = field;
    }

    /** Lists the uses, given the objects whose routines SELECT from the holder, which only the compiler knows. */
    public static List<Use> of(Model model, CodeUse code, Name holder, Name field, Set<ObjectId> selecting) {
        FieldUses finder = new FieldUses(model, code, holder, field);
        for (Definition object : model.all()) {
            switch (object) {
                case TransformationDefinition transformation ->
                    finder.inTransformation(TransformationPlanner.withProposedRules(model, transformation));
                case StoreDefinition store -> finder.inStore(store);
                case DtpDefinition dtp -> finder.inDtp(dtp);
                case SourceDefinition source -> finder.inSource(source);
                case ConnectionDefinition ignored -> {}
                case LibraryDefinition ignored -> {}
                case AreaDefinition area ->
                    finder.add(
                            code.selectedFor(area)
                                    .getOrDefault(holder, Set.of())
                                    .contains(field),
                            area,
                            Place.NONE,
                            "Selected for the area");
                case ChainDefinition ignored -> {}
            }
            if (selecting.contains(object.id())) {
                CodePart.of(object)
                        .forEach(part -> finder.add(
                                code.selects(object, part, holder, field),
                                object,
                                part.where(),
                                "Selected in " + part.where()));
            }
        }
        return List.copyOf(finder.uses);
    }

    private void inTransformation(TransformationDefinition transformation) {
        boolean extracts = transformation.source().equals(holder);
        transformation.lookups().forEach((name, lookup) -> {
            LookupDefinition.Latest latest = lookup.latest();
            boolean asKey = lookup.match().containsValue(field)
                    || field.equals(lookup.keyDate())
                    || (latest != null && latest.sourceField().equals(field));
            boolean inStore = lookup.match().containsKey(field)
                    || lookup.where().containsKey(field)
                    || (latest != null && latest.storeField().equals(field));
            add(
                    (extracts && asKey) || (lookup.store().equals(holder) && inStore),
                    transformation,
                    Place.LOOKUPS.child(name),
                    "Matched by the lookup " + name);
        });
        boolean looksUp = transformation.lookups().values().stream()
                .anyMatch(lookup -> lookup.store().equals(holder));
        for (PlacedRule rule : PlacedRule.of(transformation)) {
            boolean reads = (extracts || looksUp)
                    && code.inputsOf(transformation, rule).stream()
                            .anyMatch(input ->
                                    input.field().equals(field) && holder.equals(holderOf(input, transformation)));
            add(reads, transformation, rule.where(), "Goes into " + transformation.target() + "." + rule.target());
        }
        if (extracts) {
            Stream.of(RoutineKind.START, RoutineKind.EXPERT)
                    .forEach(kind -> inCode(transformation, new CodePart(kind.where(), transformation.routine(kind))));
        }
    }

    private static @Nullable Name holderOf(RuleInput input, TransformationDefinition transformation) {
        if (input.lookup() == null) {
            return transformation.source();
        }
        LookupDefinition lookup = transformation.lookups().get(input.lookup());
        return lookup == null ? null : lookup.store();
    }

    private void inSource(SourceDefinition source) {
        if (source.name().equals(holder)) {
            CodePart.of(source).forEach(part -> inCode(source, part));
        }
    }

    private void inStore(StoreDefinition store) {
        add(store.members().contains(holder), store, Place.OF, "Shown by the union");
        if (store.name().equals(holder)) {
            store.indexes()
                    .forEach((name, index) -> add(
                            index.fields().contains(field), store, Place.INDEXES.child(name), "In the index " + name));
            add(
                    store.partitions() != null && store.partitions().field().equals(field),
                    store,
                    Place.PARTITIONS,
                    "Decides the partition");
        }
    }

    private void inDtp(DtpDefinition dtp) {
        boolean extracts = model.all(TransformationDefinition.class).stream()
                .anyMatch(candidate -> candidate.name().equals(dtp.transformation())
                        && candidate.source().equals(holder));
        add(extracts && dtp.filter().containsKey(field), dtp, Place.filter(field), "In the filter");
        add(extracts && dtp.semanticKey().contains(field), dtp, Place.of("semantic-key"), "In the semantic key");
    }

    private void inCode(Definition object, CodePart part) {
        add(code.reads(object, part, field), object, part.where(), "Read in " + part.where());
    }

    private void add(boolean isUsed, Definition object, Place where, String how) {
        if (isUsed
                && uses.stream()
                        .noneMatch(use -> use.object().id().equals(object.id())
                                && use.where().equals(where))) {
            uses.add(new Use(object, where, how));
        }
    }
}
