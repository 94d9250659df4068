package dev.loadstone.model.rename;

import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.Rule;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.plan.TransformationPlanner;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Renames within a transformation's lookups, rules and tests. */
record TransformationRenamer(Rename rename, TransformationDefinition old) {

    TransformationDefinition renamed() {
        Map<Name, LookupDefinition> lookups = new LinkedHashMap<>(old.lookups());
        lookups.replaceAll((name, lookup) -> lookup(lookup));
        Map<Name, Map<Name, Rule>> groups = new LinkedHashMap<>(old.groups());
        groups.replaceAll((name, rules) -> rules(rules));
        Map<Name, KeptTest> tests = new LinkedHashMap<>(old.tests());
        tests.replaceAll((name, test) -> test(test));
        return new TransformationDefinition(
                rename.object(old.id()).name(),
                old.description(),
                rename.sourceOrStore(old.source()),
                rename.sourceOrStore(old.target()),
                lookups,
                rules(old.rules()),
                groups,
                old.routines(),
                tests);
    }

    /** Writes out the rule of each field whose name no longer matches a source field, or has come to match one. */
    TransformationDefinition keepingProposedRules(Model before, Model after) {
        TransformationDefinition renamed = renamed();
        Map<Name, Rule> wanted =
                rules(TransformationPlanner.withProposedRules(before, old).rules());
        Map<Name, Rule> proposed =
                TransformationPlanner.withProposedRules(after, renamed).rules();
        Map<Name, Rule> rules = new LinkedHashMap<>(renamed.rules());
        for (Name field : List.of(rename.from(), rename.to())) {
            if (!Objects.equals(wanted.get(field), proposed.get(field))) {
                rules.put(field, wanted.getOrDefault(field, Rule.of(new Rule.NoUpdate())));
            }
        }
        return renamed.withRules(rules);
    }

    private Name ofSource(Name field) {
        return rename.field(old.source(), field);
    }

    private LookupDefinition lookup(LookupDefinition lookup) {
        Name store = lookup.store();
        Map<Name, Name> match = new LinkedHashMap<>();
        lookup.match().forEach((inStore, inSource) -> match.put(rename.field(store, inStore), ofSource(inSource)));
        Map<Name, Selection> where = new LinkedHashMap<>();
        lookup.where()
                .forEach((field, selection) ->
                        where.put(rename.field(store, field), MemberNames.renamed(rename, field, selection)));
        LookupDefinition.Latest latest = lookup.latest();
        return new LookupDefinition(
                rename.sourceOrStore(store),
                match,
                where,
                lookup.keyDate() == null ? null : ofSource(lookup.keyDate()),
                latest == null
                        ? null
                        : new LookupDefinition.Latest(
                                rename.field(store, latest.storeField()), ofSource(latest.sourceField())),
                lookup.onMiss(),
                lookup.strategy());
    }

    private Map<Name, Rule> rules(Map<Name, Rule> rules) {
        Map<Name, Rule> renamed = new LinkedHashMap<>();
        rules.forEach((field, rule) -> renamed.put(
                rename.field(old.target(), field), new Rule(derivation(rule.derivation()), rule.aggregation())));
        return renamed;
    }

    private Rule.Derivation derivation(Rule.Derivation derivation) {
        return switch (derivation) {
            case Rule.Direct direct -> new Rule.Direct(ofSource(direct.field()), direct.time());
            case Rule.FromLookup copy -> {
                LookupDefinition lookup = old.lookups().get(copy.lookup());
                yield lookup == null
                        ? copy
                        : new Rule.FromLookup(copy.lookup(), rename.field(lookup.store(), copy.field()), copy.time());
            }
            case Rule.Coded coded -> coded;
            case Rule.Constant constant -> constant;
            case Rule.Initial initial -> initial;
            case Rule.NoUpdate none -> none;
        };
    }

    private KeptTest test(KeptTest test) {
        Map<Name, List<Map<Name, String>>> stores = new LinkedHashMap<>();
        test.stores().forEach((store, rows) -> stores.put(rename.sourceOrStore(store), rows(store, rows)));
        return new KeptTest(
                test.at(),
                rows(old.source(), test.input()),
                stores,
                rows(old.target(), test.expected()),
                test.errors());
    }

    private List<Map<Name, String>> rows(Name owner, List<Map<Name, String>> rows) {
        return rows.stream().map(row -> rename.row(owner, row)).toList();
    }
}
