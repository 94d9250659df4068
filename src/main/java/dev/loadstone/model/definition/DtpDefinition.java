package dev.loadstone.model.definition;

import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Ordered;
import dev.loadstone.model.value.Selection;
import java.util.List;
import java.util.Map;

/**
 * A data transfer process: the settings under which a transformation is run.
 *
 * @param filter by source field
 */
public record DtpDefinition(
        Name name,
        String description,
        Name transformation,
        Mode mode,
        int packageSize,
        int workers,
        Map<Name, Filter> filter,
        List<Name> semanticKey,
        ErrorHandling errorHandling,
        int errorLimit,
        Buffering buffering,
        Engine engine,
        Repeat repeat,
        BeforeImages beforeImages)
        implements Definition {

    public static final int DEFAULT_PACKAGE_SIZE = 50_000;
    public static final int MAX_PACKAGE_SIZE = 2_000_000;
    public static final int DEFAULT_WORKERS = 3;
    public static final int MAX_WORKERS = 32;
    public static final int MAX_SPARK_WORKERS = 256;
    public static final int DEFAULT_ERROR_LIMIT = 100;

    public DtpDefinition {
        filter = Ordered.copyOf(filter);
        semanticKey = List.copyOf(semanticKey);
    }

    public enum Mode {
        DELTA,
        FULL
    }

    /** What a load does that reads again what its target has already added up or appended. */
    public enum Repeat {
        /** It turns red before it writes. */
        REFUSE,
        /** It takes the rows of the DTP's earlier requests out. */
        REPLACE,
        /** It adds to them, as for daily snapshots. */
        ADD
    }

    /** What a load does where images with negated numbers meet logic that is not linear. */
    public enum BeforeImages {
        /** It is refused, since it could not take back exactly what the earlier row put in. */
        EXACT,
        /** The modeler accepts BW's result: the image goes through the logic as it is. */
        BW
    }

    public enum ErrorHandling {
        STOP,
        STACK
    }

    public enum Buffering {
        AUTO,
        OFF
    }

    /** Where the packages run. */
    public enum Engine {
        EMBEDDED,
        SPARK;

        public int maxWorkers() {
            return switch (this) {
                case EMBEDDED -> MAX_WORKERS;
                case SPARK -> MAX_SPARK_WORKERS;
            };
        }
    }

    public sealed interface Filter {}

    public record FixedFilter(Selection selection) implements Filter {}

    /** ABAP that fills {@code l_t_range}, once per request. */
    public record RoutineFilter(String code) implements Filter {}

    public DtpDefinition withExecution(int newPackageSize, int newWorkers) {
        return new DtpDefinition(
                name,
                description,
                transformation,
                mode,
                newPackageSize,
                newWorkers,
                filter,
                semanticKey,
                errorHandling,
                errorLimit,
                buffering,
                engine,
                repeat,
                beforeImages);
    }

    public DtpDefinition withRepeat(Repeat newRepeat) {
        return new DtpDefinition(
                name,
                description,
                transformation,
                mode,
                packageSize,
                workers,
                filter,
                semanticKey,
                errorHandling,
                errorLimit,
                buffering,
                engine,
                newRepeat,
                beforeImages);
    }

    @Override
    public ObjectKind kind() {
        return ObjectKind.DTP;
    }

    /** The same DTP, reading other rows in other packages. */
    public DtpDefinition withCut(Map<Name, Filter> newFilter, int newPackageSize, List<Name> newSemanticKey) {
        return new DtpDefinition(
                name,
                description,
                transformation,
                mode,
                newPackageSize,
                workers,
                newFilter,
                newSemanticKey,
                errorHandling,
                errorLimit,
                buffering,
                engine,
                repeat,
                beforeImages);
    }
}
