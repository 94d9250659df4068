package dev.loadstone.service.advice;

import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds reads of a store that no index serves. */
final class IndexAdvice {
    private IndexAdvice() {}

    static Stream<Advice> ofLookups(Model model, TransformationDefinition transformation) {
        return transformation.lookups().entrySet().stream()
                .filter(lookup -> !Set.of(LookupDefinition.Strategy.LOAD, LookupDefinition.Strategy.SHARED)
                        .contains(lookup.getValue().strategy()))
                .flatMap(lookup -> model
                        .findStore(lookup.getValue().store())
                        .flatMap(store -> missing(
                                transformation.id(),
                                Place.LOOKUPS.child(lookup.getKey()),
                                0,
                                store,
                                List.copyOf(lookup.getValue().match().keySet())))
                        .stream());
    }

    static Optional<Advice> missing(
            ObjectId reader, Place where, int line, StoreDefinition store, List<Name> searched) {
        List<Name> fields = searched.stream()
                .distinct()
                .flatMap(name -> Field.find(store.fields(), name).stream())
                .map(Field::name)
                .toList();
        // Only standard and master stores have an index on their key.
        Stream<List<Name>> indexes = Stream.concat(
                store.type().overwrites() ? Stream.of(store.key()) : Stream.of(),
                store.indexes().values().stream().map(StoreDefinition.SecondaryIndex::fields));
        if (fields.isEmpty() || indexes.anyMatch(index -> fields.contains(index.get(0)))) {
            return Optional.empty();
        }
        String list = fields.stream().map(Name::toString).collect(Collectors.joining(", "));
        return Optional.of(Advice.of(
                        AdviceCode.MISSING_INDEX,
                        reader,
                        where,
                        line,
                        store.name() + " is searched by " + list
                                + ", with which no index begins, so each query scans it.",
                        "Add an index on " + list + " to " + store.name() + ".")
                .with(new Advice.Index(store.name(), fields)));
    }
}
