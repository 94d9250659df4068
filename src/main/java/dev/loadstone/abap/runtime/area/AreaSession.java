package dev.loadstone.abap.runtime.area;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.query.AreaStore;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.ObjectGraph;
import dev.loadstone.abap.runtime.value.ObjectLayout;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.ClassType;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One worker's locks on areas, by their numbers. Instances have versions, and a draft is seen by its writer alone, so no
 * lock ever keeps another worker out.
 */
public final class AreaSession {
    public static final TableType NAMES = TableType.standard(Scalar.STRING);

    private static final int DONE = 0;
    private static final int NOTHING_TO_BE_DONE = 4;
    private static final int NAME_NOT_FOUND = 8;
    private static final int NO_AREA = 0;
    private static final AtomicInteger LAST_LOCK = new AtomicInteger();

    private final Run run;
    private final AreaSites sites;
    private final AreaStore store;
    private final AreaBuilds builds;
    private final Map<Integer, AreaLock> locks = new HashMap<>();
    /** The read locks of the package at work. Which packages came before it is chance, so theirs are no obstacle. */
    private final Map<InstanceName, Integer> reading = new HashMap<>();

    private @Nullable AreaLock changing;
    /** A change whose routine has failed. It gives way to the next attach, unless the code goes on with its handle. */
    private @Nullable AreaLock abandoned;

    private long routineOfChange;
    private Cell ordinary = Cell.NONE;
    private long packagesBegun;

    AreaSession(Run run, AreaSites sites) {
        this.run = run;
        this.sites = sites;
        store = run.host().data().areas();
        builds = new AreaBuilds(run, sites, store);
        run.whenRoutineFails(this::yieldLocks);
    }

    /** A row that fails before its DETACH must not lock out the later rows, whose CATCH would leave them blank. */
    private void yieldLocks() {
        reading.clear();
        if (routineOfChange == run.routinesBegun()) {
            abandoned = changing;
        }
    }

    /** The root of the active version. */
    public Cell read(AreaSite site, String instance) {
        InstanceName name = new InstanceName(site.name(), instance);
        if (readLocks().containsKey(name)) {
            throw raise("CX_SHM_READ_LOCK_ACTIVE", name + " is attached for reading already");
        } else if (changing != null
                && !changing.equals(abandoned)
                && changing.name().equals(name)) {
            throw raise("CX_SHM_CHANGE_LOCK_ACTIVE", name + " is attached for a change");
        }
        return active(site, name).root();
    }

    public int lockForRead(AreaSite site, String instance, Cell handle, Cell root) {
        InstanceName name = new InstanceName(site.name(), instance);
        AreaLock lock = new AreaLock(site, name, AreaLock.Kind.READ, handle);
        lock.setRoot(root);
        int number = add(lock);
        readLocks().put(name, number);
        return number;
    }

    public int lockForWrite(AreaSite site, String instance, Cell handle) {
        beginChange();
        changing = new AreaLock(site, new InstanceName(site.name(), instance), AreaLock.Kind.WRITE, handle);
        return add(changing);
    }

    public int lockForUpdate(AreaSite site, String instance, Cell handle) {
        beginChange();
        AreaLock lock = new AreaLock(site, new InstanceName(site.name(), instance), AreaLock.Kind.UPDATE, handle);
        FrozenContent base = active(site, lock.name());
        BudgetMeter.reserve(base.bytes());
        int number = add(lock);
        lock.setBase(base);
        lock.setRoot(new ObjectGraph(base.root()).copy(number));
        changing = lock;
        return number;
    }

    public Cell draftRoot(int lock) {
        return forChange(lock).root();
    }

    /** CREATE ... AREA HANDLE. */
    public void enter(int lock, Cell created) {
        if (lock != NO_AREA) {
            forChange(lock);
            ObjectGraph.enter(created, lock);
        }
    }

    /** The handle through which the worker has the object, or none for an object outside any area. */
    public Cell handleOf(Cell object) {
        if (!object.isBound()) {
            throw raise("CX_SHM_INITIAL_REFERENCE", "An initial reference has no area handle");
        }
        int created = ObjectGraph.lockOf(object);
        return created == NO_AREA
                ? Cell.NONE
                : locks.values().stream()
                        .filter(lock -> ObjectGraph.lockOf(lock.root()) == created)
                        .findAny()
                        .orElseGet(() -> held(created))
                        .handle();
    }

    /** The one handle of all that is outside any area, which is the first that was proposed. */
    public Cell ordinaryHandle(Cell proposed) {
        if (!ordinary.isBound()) {
            ordinary = proposed;
        }
        return ordinary;
    }

    public void setRoot(int lock, Cell root) {
        AreaLock held = forChange(lock);
        if (!root.isBound()) {
            throw raise("CX_SHM_INITIAL_REFERENCE", "The root of " + held.name() + " must be an object");
        }
        held.setRoot(root);
    }

    public void detach(int lock) {
        if (held(lock).kind() != AreaLock.Kind.READ) {
            throw raise("CX_SHM_WRONG_HANDLE", "A change ends with DETACH_COMMIT or DETACH_ROLLBACK");
        }
        release(lock);
    }

    public void commit(int lock) {
        AreaLock held = forChange(lock);
        if (held.kind() == AreaLock.Kind.COMPLETION_ERROR) {
            throw raise("CX_SHM_SECONDARY_COMMIT", "After a commit has failed, only DETACH_ROLLBACK is possible");
        }
        // Until the lock is released.
        held.failCommit();
        // What a routine writes beside a builder would be missing on other servers, so it stays within its load.
        if (!store.commit(held.name(), complete(held, lock), !held.site().hasBuilder(), held.base())) {
            throw raise(
                    "CX_SHM_COMPLETION_ERROR", "Another load has changed " + held.name() + " since this one read it");
        }
        release(lock);
    }

    private FrozenContent complete(AreaLock held, int lock) {
        if (!held.root().isBound()) {
            throw raise("CX_SHM_ROOT_OBJECT_INITIAL", held.name() + " has no root. Call SET_ROOT first");
        } else if (ObjectGraph.lockOf(held.root()) != lock) {
            throw external(held, "a root");
        }
        ObjectGraph graph = new ObjectGraph(held.root());
        Optional<String> outside = graph.externalTarget();
        if (outside.isPresent()) {
            throw external(held, outside.get());
        }
        List<ObjectLayout> classes = graph.classes();
        Optional<ClassType> unfit = sites.firstUnlike(classes);
        if (unfit.isPresent()) {
            throw raise("CX_SHM_EXTERNAL_TYPE", "An area cannot hold an object of " + unfit.get());
        }
        ObjectGraph.Size size = graph.freeze();
        return new FrozenContent(
                held.root(), classes, size.bytes(), size.indexBytes(), size.rows(), graph.attributes(), null);
    }

    private AbapException external(AreaLock held, String target) {
        return raise(
                "CX_SHM_EXTERNAL_REFERENCE",
                held.name() + " refers to " + target + " that was not created with its AREA HANDLE");
    }

    public void rollback(int lock) {
        forChange(lock);
        release(lock);
    }

    public int lockKind(int lock) {
        AreaLock held = locks.get(lock);
        return List.of(AreaLock.Kind.values()).indexOf(held == null ? AreaLock.Kind.DETACHED : held.kind());
    }

    public int detachArea(AreaSite site) {
        return releaseAll(lock -> lock.site().equals(site));
    }

    public int detachAll() {
        return releaseAll(lock -> true);
    }

    public int free(AreaSite site, String instance, int endsReaders, String endsWriter) {
        return end(site, instance, endsReaders, endsWriter);
    }

    public int freeAll(AreaSite site, int endsReaders, String endsWriter) {
        return end(site, null, endsReaders, endsWriter);
    }

    private int end(AreaSite site, @Nullable String instance, int endsReaders, String endsWriter) {
        Predicate<String> meant = name -> instance == null || name.equals(instance);
        // Whether a builder has run yet is chance, and must not show.
        boolean existed =
                site.hasBuilder() || store.written(site.name()).stream().anyMatch(meant);
        Predicate<AreaLock> on =
                lock -> lock.site().equals(site) && meant.test(lock.name().instance());
        int released = releaseAll(
                on.and(lock -> lock.kind() == AreaLock.Kind.READ ? endsReaders != 0 : !endsWriter.isBlank()));
        store.free(site.name(), instance);
        if (existed || released == DONE) {
            return DONE;
        }
        return instance == null || locks.values().stream().anyMatch(on) ? NOTHING_TO_BE_DONE : NAME_NOT_FOUND;
    }

    /** An area with a builder always has its default instance. */
    public Table instances(AreaSite site) {
        requireBuilderInBuild(site);
        SortedSet<String> names = store.written(site.name());
        if (site.hasBuilder()
                && builds.building().stream().noneMatch(name -> name.area().equals(site.name()))) {
            names.add(InstanceName.DEFAULT);
        }
        Table table = Table.of(NAMES);
        names.forEach(name -> table.add(table.lineOf(Cell.of(name, Scalar.STRING))));
        return table;
    }

    /** An instance that the builder has made already is the one that it would make again. */
    public void build(AreaSite site, String instance) {
        InstanceName name = new InstanceName(site.name(), instance);
        if (!site.hasBuilder()) {
            throw raise("CX_SHMA_NOT_CONFIGURED", "The area " + site.name() + " has no builder");
        } else if (!active(site, name).isBuilt()) {
            store.free(site.name(), instance);
            active(site, name);
        }
    }

    public String instanceToBuild() {
        return builds.building().getLast().instance();
    }

    private FrozenContent active(AreaSite site, InstanceName name) {
        requireBuilderInBuild(site);
        AreaContent found = site.hasBuilder() ? builds.instance(site, name) : store.find(name);
        if (!(found instanceof FrozenContent content)) {
            throw raise("CX_SHM_NO_ACTIVE_VERSION", name + " has no active version")
                    .withTextId(site.hasBuilder() ? "BUILD_NOT_FINISHED" : "NEITHER_BUILD_NOR_LOAD");
        }
        Optional<ClassType> unlike = content.isBuilt() ? Optional.empty() : sites.firstUnlike(content.classes());
        if (unlike.isPresent()) {
            throw raise(
                    "CX_SHM_INCONSISTENT",
                    name + " holds an object of " + unlike.get() + ", which this code lacks or has with other types");
        }
        return content;
    }

    private void requireBuilderInBuild(AreaSite site) {
        if (!site.hasBuilder() && !builds.building().isEmpty()) {
            throw AbapException.fatal("A builder cannot read the area " + site.name() + ", which has no builder");
        }
    }

    private Map<InstanceName, Integer> readLocks() {
        if (packagesBegun != run.exchange().packagesBegun()) {
            packagesBegun = run.exchange().packagesBegun();
            reading.clear();
        }
        return reading;
    }

    private void beginChange() {
        if (changing != null && !changing.equals(abandoned)) {
            throw raise("CX_SHM_CHANGE_LOCK_ACTIVE", changing.name() + " is still attached for a change");
        } else if (changing != null) {
            releaseAll(changing::equals);
        }
        abandoned = null;
        routineOfChange = run.routinesBegun();
    }

    private int add(AreaLock lock) {
        int number = LAST_LOCK.updateAndGet(last -> last % Integer.MAX_VALUE + 1);
        locks.put(number, lock);
        return number;
    }

    private AreaLock held(int lock) {
        AreaLock held = locks.get(lock);
        if (held == null) {
            throw raise("CX_SHM_ALREADY_DETACHED", "The handle of the area is detached");
        }
        return held;
    }

    private AreaLock forChange(int lock) {
        AreaLock held = held(lock);
        if (held.kind() == AreaLock.Kind.READ) {
            throw raise("CX_SHM_WRONG_HANDLE", held.name() + " is attached only for reading");
        }
        return held;
    }

    private void release(int lock) {
        AreaLock held = Objects.requireNonNull(locks.remove(lock));
        reading.remove(held.name(), lock);
        changing = held.equals(changing) ? null : changing;
    }

    private int releaseAll(Predicate<AreaLock> which) {
        List<Integer> numbers = locks.entrySet().stream()
                .filter(entry -> which.test(entry.getValue()))
                .map(Map.Entry::getKey)
                .toList();
        numbers.forEach(this::release);
        return numbers.isEmpty() ? NOTHING_TO_BE_DONE : DONE;
    }

    private AbapException raise(String exception, String text) {
        return new AbapException(sites.exception(exception), text);
    }
}
