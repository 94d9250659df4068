package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.engine.lookup.sql.BwTableSql;
import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.LookupDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.value.Name;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The instances of areas as one load sees them. Once it has looked for one, only its own routines change the answer. */
final class LoadAreas {
    private final AreaInstances server;
    private final BwTableSql tables;
    private final List<Definition> code;
    private final Map<InstanceName, Optional<KeptInstance>> seen = new HashMap<>();
    private final Set<String> freedAreas = new HashSet<>();
    private final Map<Name, Long> versions = new ConcurrentHashMap<>();
    /** What its routines wrote last. Other loads must not see it: it may lack the part of later packages. */
    private final Map<InstanceName, AreaInstances.Draft> drafts = new HashMap<>();
    /** Its own, and those behind the written instances that it has read. */
    private final Set<Definition> writers = new HashSet<>();

    private final Set<Long> requests = new HashSet<>();

    private Set<Name> givenStores = Set.of();
    private boolean sharing;
    private volatile boolean readsChangeLog;

    LoadAreas(LoadScope scope) {
        server = scope.buffers().areas();
        tables = scope.tables();
        code = tables.model().all().stream()
                .filter(object -> object.kind() == ObjectKind.LIBRARY || object.kind() == ObjectKind.AREA)
                .toList();
    }

    /** Before any worker runs: what it builds, writes and frees from now on counts for later loads too. */
    void share(long request, TransformationDefinition transformation) {
        Model model = tables.model();
        sharing = true;
        requests.add(request);
        model.find(transformation.id()).ifPresent(writers::add);
        model.findSource(transformation.source()).ifPresent(writers::add);
        // A routine may write what it was given, without any SELECT.
        givenStores = Stream.concat(
                        model.findStore(transformation.source()).map(StoreDefinition::name).stream(),
                        transformation.lookups().values().stream().map(LookupDefinition::store))
                .collect(Collectors.toSet());
    }

    /** Retention shortens a change log without giving its store a new version, so what the load builds ends with it. */
    void noteChangeLog() {
        readsChangeLog = true;
    }

    Lock buildLock(InstanceName name) {
        return server.buildLock(name);
    }

    synchronized @Nullable KeptInstance known(InstanceName name) {
        return seen.getOrDefault(name, Optional.empty()).orElse(null);
    }

    /** What the load has, or else the server's version if that is valid and fits. */
    @Nullable
    KeptInstance find(InstanceName name, Predicate<AreaContent> fits, ReadConnection connection) {
        synchronized (this) {
            if (seen.containsKey(name) || freedAreas.contains(name.area())) {
                return known(name);
            }
        }
        KeptInstance offered = server.acquire(name);
        try {
            boolean usable = offered != null && fits.test(offered.content()) && isValid(offered.basis(), connection);
            synchronized (this) {
                if (!seen.containsKey(name)) {
                    seen.put(name, Optional.ofNullable(usable ? offered : null));
                    if (offered != null && usable) {
                        writers.addAll(offered.basis().writers());
                        requests.addAll(offered.basis().requests());
                        offered = null;
                    }
                }
                return known(name);
            }
        } finally {
            if (offered != null) {
                server.release(offered);
            }
        }
    }

    boolean isWritten(InstanceName name, ReadConnection connection) {
        // Not asked of an area with a builder, since the load would then overlook the server's instance.
        boolean hasBuilder = tables.model()
                .find(new ObjectId(ObjectKind.AREA, Name.of(name.area())))
                .filter(area -> ((AreaDefinition) area).builder() != null)
                .isPresent();
        KeptInstance kept = hasBuilder ? known(name) : find(name, content -> !content.isBuilt(), connection);
        return kept != null && !kept.content().isBuilt();
    }

    /** The names that may have an instance. */
    synchronized List<InstanceName> candidates(String area) {
        return Stream.concat(seen.keySet().stream(), server.names().stream())
                .filter(name -> name.area().equals(area))
                .distinct()
                .toList();
    }

    KeptInstance addBuilt(InstanceName name, AreaContent content, Set<Name> stores, ReadConnection connection) {
        KeptInstance kept = server.add(
                name, content, new KeptInstance.Basis(versionsOf(stores, connection), code, Set.of(), Set.of()));
        if (sharing && !readsChangeLog) {
            server.offer(kept);
        }
        hold(kept);
        return kept;
    }

    /** See {@link AreaStore#commit}. The stores are those that the worker has read. */
    boolean addWritten(
            InstanceName name,
            AreaContent content,
            boolean outlivesLoad,
            @Nullable AreaContent base,
            Set<Name> stores,
            ReadConnection connection) {
        Set<Name> all = new HashSet<>(stores);
        all.addAll(givenStores);
        Map<Name, Long> read = versionsOf(all, connection);
        synchronized (this) {
            AreaInstances.Draft earlier = drafts.get(name);
            KeptInstance updated = base == null ? null : earlier == null ? known(name) : earlier.base();
            boolean isForOthers = sharing && outlivesLoad;
            if (isForOthers && server.isReplaced(updated)) {
                return false;
            }
            KeptInstance kept = server.add(
                    name, content, new KeptInstance.Basis(read, code, Set.copyOf(writers), Set.copyOf(requests)));
            if (isForOthers) {
                drafts.put(name, new AreaInstances.Draft(kept, updated));
            }
            hold(kept);
            return true;
        }
    }

    synchronized void free(String area, @Nullable String instance) {
        Predicate<InstanceName> meant = name ->
                name.area().equals(area) && (instance == null || name.instance().equals(instance));
        if (instance == null) {
            freedAreas.add(area);
        } else {
            seen.putIfAbsent(new InstanceName(area, instance), Optional.empty());
        }
        drafts.keySet().removeIf(meant);
        seen.replaceAll((name, held) -> {
            if (!meant.test(name)) {
                return held;
            }
            held.ifPresent(server::release);
            return Optional.empty();
        });
        if (sharing) {
            server.withdraw(kept -> meant.test(kept.name()));
        }
    }

    synchronized void prepareWritten(long request) {
        server.prepare(request, List.copyOf(drafts.values()));
    }

    synchronized void close() {
        seen.values().forEach(held -> held.ifPresent(server::release));
        seen.clear();
    }

    boolean isSharing() {
        return sharing;
    }

    private synchronized void hold(KeptInstance kept) {
        Optional.ofNullable(known(kept.name())).ifPresent(server::release);
        seen.put(kept.name(), Optional.of(kept));
    }

    private boolean isValid(KeptInstance.Basis basis, ReadConnection connection) {
        Model model = tables.model();
        return basis.code().equals(code)
                && basis.writers().stream()
                        .allMatch(writer -> model.find(writer.id()).equals(Optional.of(writer)))
                && basis.versions().keySet().stream()
                        .allMatch(store -> model.findStore(store).isPresent())
                && basis.versions().equals(versionsOf(basis.versions().keySet(), connection));
    }

    private Map<Name, Long> versionsOf(Set<Name> stores, ReadConnection connection) {
        Map<Name, Long> found = new HashMap<>();
        for (Name store : stores) {
            Long version = versions.get(store);
            if (version == null) {
                version = connection.ask(tables.of(tables.model().store(store))::version);
                versions.put(store, version);
            }
            found.put(store, version);
        }
        return found;
    }
}
