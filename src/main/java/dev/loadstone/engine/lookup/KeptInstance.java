package dev.loadstone.engine.lookup;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.value.Name;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;

/** A version of an area's instance in the server's memory, with what it was made from. */
final class KeptInstance {
    private final long id;
    private final InstanceName name;
    private final AreaContent content;
    private final Basis basis;
    private final Instant madeAt = Instant.now();
    private final LongAdder reads = new LongAdder();
    /** What it has taken of the buffers' memory, whose monitor guards this. */
    private long takenBytes;

    /**
     * What must be unchanged for a load to get the instance.
     *
     * @param versions of the stores that were read
     * @param code all libraries and areas
     * @param writers the objects whose routines wrote it, unless it was built
     * @param requests those that wrote it, or an instance that its writer read
     */
    record Basis(Map<Name, Long> versions, List<Definition> code, Set<Definition> writers, Set<Long> requests) {}

    KeptInstance(long id, InstanceName name, AreaContent content, Basis basis) {
        this.id = id;
        this.name = name;
        this.content = content;
        this.basis = basis;
    }

    long id() {
        return id;
    }

    InstanceName name() {
        return name;
    }

    AreaContent content() {
        return content;
    }

    Basis basis() {
        return basis;
    }

    long takenBytes() {
        return takenBytes;
    }

    void addTakenBytes(long bytes) {
        takenBytes += bytes;
    }

    void countRead() {
        reads.increment();
    }

    SharedBuffers.Summary summary(int loads) {
        long allReads = reads.sum();
        // The read that had it built is the one miss.
        long hits = content.isBuilt() ? Math.max(0, allReads - 1) : allReads;
        return new SharedBuffers.Summary(
                id,
                name.area(),
                new BufferContents(List.of(), content.attributes(), ""),
                basis.versions().values().stream()
                        .max(Comparator.naturalOrder())
                        .orElse(0L),
                content.rows(),
                content.bytes(),
                hits,
                loads > 0,
                new SharedBuffers.OfArea(
                        name.instance(),
                        basis.versions().keySet().stream()
                                .map(Name::id)
                                .sorted()
                                .toList(),
                        madeAt,
                        loads,
                        allReads));
    }
}
