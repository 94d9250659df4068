package dev.loadstone.data.source.extract;

import dev.loadstone.data.source.Extraction;
import dev.loadstone.data.source.ExtractionRequest;
import dev.loadstone.data.source.delta.DeltaLedger;
import dev.loadstone.data.source.delta.ReadLedger;
import dev.loadstone.data.source.delta.Reading;
import dev.loadstone.data.source.staging.StagedContents;
import dev.loadstone.data.source.staging.StagedExtraction;
import dev.loadstone.data.store.table.Publication;
import dev.loadstone.data.store.table.Publications;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.Name;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Says what an extraction reads, in the terms of the {@code ReadLedger}. */
public final class Readings {
    private Readings() {}

    /** A union is read member by member. */
    public static List<Reading> of(Connection inSnapshot, ExtractionRequest request, Extraction extraction)
            throws SQLException {
        Name origin = request.origin();
        SourceDefinition source = request.model().findSource(origin).orElse(null);
        if (source == null) {
            return ofStore(inSnapshot, request);
        }
        return List.of(
                switch (source.origin()) {
                    case SourceDefinition.TableOrigin ignored ->
                        new Reading(origin, Reading.Kind.TABLE, Set.of(), !extraction.continuesDelta());
                    case SourceDefinition.FileOrigin ignored -> ofFiles(inSnapshot, request);
                });
    }

    private static Reading ofFiles(Connection inSnapshot, ExtractionRequest request) throws SQLException {
        Name origin = request.origin();
        Map<Long, Long> originals = StagedContents.originals(inSnapshot, origin);
        Set<Long> files = StagedExtraction.filesOf(inSnapshot, request).stream()
                .filter(file -> file.rows() > 0)
                .map(file -> originals.getOrDefault(file.id(), file.id()))
                .collect(Collectors.toSet());
        return new Reading(origin, Reading.Kind.FILES, files, false);
    }

    private static List<Reading> ofStore(Connection inSnapshot, ExtractionRequest request) throws SQLException {
        StoreDefinition store = request.model().store(request.origin());
        if (store.type() != StoreType.UNION) {
            return List.of(ofMember(inSnapshot, request, store));
        }
        Predicate<Object> isWanted =
                request.rowFilter().of(Field.INFOPROV).matcher(FieldType.character(Name.MAX_LENGTH));
        List<Reading> readings = new ArrayList<>();
        for (Name member : store.members()) {
            if (isWanted.test(member.id())) {
                readings.add(ofMember(inSnapshot, request, request.model().store(member)));
            }
        }
        return readings;
    }

    private static Reading ofMember(Connection inSnapshot, ExtractionRequest request, StoreDefinition store)
            throws SQLException {
        boolean followsDelta = request.scope() != ExtractionRequest.Scope.FULL && store.type() != StoreType.MASTER;
        Set<Long> taken = DeltaLedger.taken(inSnapshot, request.dtp(), store.name());
        List<Publication> all = Publications.of(inSnapshot, store.name());
        List<Publication> read = all.stream()
                .filter(each -> !followsDelta || taken.contains(each.number()) != request.isDelta())
                .toList();
        boolean continues = followsDelta && request.isDelta() && !taken.isEmpty();
        Set<Long> superseded = Set.of();
        // A change log has the difference that a replacement made.
        if (continues && !store.type().overwrites()) {
            Set<Long> requests = ReadLedger.withReplaced(
                    inSnapshot, read.stream().map(Publication::request).toList());
            superseded = numbers(all, each -> requests.contains(each.request()) && taken.contains(each.number()));
        }
        Set<Long> withRows = numbers(
                read,
                each -> (store.type().overwrites()
                                ? each.changes().changed()
                                : each.changes().inserted())
                        > 0);
        return new Reading(store.name(), Reading.Kind.STORE, withRows, superseded, !continues);
    }

    private static Set<Long> numbers(List<Publication> publications, Predicate<Publication> test) {
        return publications.stream().filter(test).map(Publication::number).collect(Collectors.toSet());
    }
}
