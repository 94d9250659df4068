package dev.loadstone.service.load.plan;

import dev.loadstone.abap.LogicFacts;
import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.model.plan.LookupPlan;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.load.state.PreparedLoad;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** The source fields whose values can change what a load stores. */
final class UsedFields {
    private UsedFields() {}

    static Set<Name> of(PreparedLoad load, ExtractionRequest wanted) {
        TransformationPlan plan = load.plan();
        LogicFacts facts = load.program().routines().facts();
        Set<Name> used = new HashSet<>(facts.sourceFieldsOf(Set.copyOf(Field.names(plan.targetFields()))));
        used.add(Field.RECORDMODE);
        used.addAll(wanted.filter().keySet());
        used.addAll(load.dtp().semanticKey());
        Stream.concat(
                        Stream.of(facts.exit(), facts.start(), facts.expert()),
                        plan.codedRules().stream().map(rule -> facts.at(rule.where())))
                .map(CodeFacts::reads)
                .forEach(used::addAll);
        for (LookupPlan lookup : plan.lookups()) {
            Stream.concat(lookup.keys().stream(), Stream.ofNullable(lookup.latest()))
                    .forEach(match -> used.add(match.sourceField().name()));
            Stream.ofNullable(lookup.keyDate()).forEach(date -> used.add(date.name()));
        }
        return used;
    }
}
