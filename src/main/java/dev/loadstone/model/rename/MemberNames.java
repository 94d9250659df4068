package dev.loadstone.model.rename;

import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.flow.PlacedRule;
import dev.loadstone.model.flow.RuleInput;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A union's INFOPROV holds the names of its members, so renaming a member changes what the union gives. */
public record MemberNames(Rename rename, Model before) {

    private static final FieldType TYPE = FieldType.character(Name.MAX_LENGTH);

    /** Whether it is a union whose INFOPROV gets another value. */
    public boolean changeIn(Name store) {
        return rename.isOfObject(ObjectKind.STORE)
                && before.findStore(store)
                        .filter(union -> union.members().contains(rename.from()))
                        .isPresent();
    }

    /** Why what reads INFOPROV cannot follow. */
    public String reason() {
        return "It reads INFOPROV, whose value " + rename.from().id() + " would become "
                + rename.to().id() + ", so it would no longer give what it has given so far.";
    }

    static Selection renamed(Rename rename, Name field, Selection selection) {
        return field.equals(Field.INFOPROV)
                ? new Selection(selection.entries().stream()
                        .map(entry -> renamed(rename, entry))
                        .toList())
                : selection;
    }

    private static Selection.Entry renamed(Rename rename, Selection.Entry entry) {
        return switch (entry) {
            case Selection.Value(String text) -> new Selection.Value(rename.member(text));
            case Selection.Not(Selection.Entry inner) -> new Selection.Not(renamed(rename, inner));
            case Selection.Range range -> range;
            case Selection.Wildcard wildcard -> wildcard;
        };
    }

    List<Place> readersIn(DtpDefinition dtp) {
        DtpDefinition.Filter filter = dtp.filter().get(Field.INFOPROV);
        boolean follows =
                filter == null || (filter instanceof DtpDefinition.FixedFilter fixed && follows(fixed.selection()));
        return follows || !changeIn(DefinitionRenamer.originOf(before, dtp))
                ? List.of()
                : List.of(Place.filter(Field.INFOPROV));
    }

    List<Place> readersIn(TransformationDefinition transformation) {
        boolean inSource = changeIn(transformation.source());
        List<Place> places = new ArrayList<>();
        Set<RuleInput> changed = new HashSet<>(inSource ? Set.of(new RuleInput(null, Field.INFOPROV)) : Set.of());
        transformation.lookups().forEach((name, lookup) -> {
            boolean inStore = changeIn(lookup.store());
            if (inStore) {
                changed.add(new RuleInput(name, Field.INFOPROV));
            }
            if (!follows(lookup, inStore, inSource)) {
                places.add(Place.LOOKUPS.child(name));
            }
        });
        PlacedRule.of(transformation).stream()
                .filter(rule -> RuleInput.copiedBy(rule.derivation()).stream().anyMatch(changed::contains))
                .forEach(rule -> places.add(rule.where()));
        return places;
    }

    private boolean follows(LookupDefinition lookup, boolean inStore, boolean inSource) {
        Selection where = lookup.where().get(Field.INFOPROV);
        return (where == null || !inStore || follows(where))
                && lookup.match().entrySet().stream()
                        .allMatch(pair -> (inStore && pair.getKey().equals(Field.INFOPROV))
                                == (inSource && pair.getValue().equals(Field.INFOPROV)));
    }

    /** A range or pattern may pass one of the two names and not the other. */
    private boolean follows(Selection selection) {
        return selection.fault(TYPE).isPresent()
                || selection.matcher(TYPE).test(rename.from().id())
                        == renamed(rename, Field.INFOPROV, selection)
                                .matcher(TYPE)
                                .test(rename.to().id());
    }
}
