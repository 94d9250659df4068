package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.runtime.host.ListOutput;
import dev.loadstone.abap.runtime.host.RoutineHost;
import dev.loadstone.abap.runtime.host.RoutineMessage;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.definition.DtpDefinition;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The state of the routines of one worker, or of one snippet, apart from their variables. */
public final class Run {
    /** True, but not a constant: Janino refuses the statements after an unconditional jump, and ABAP allows them. */
    public static final boolean ALWAYS = Boolean.parseBoolean("true");

    private static final int DEEPEST_CALL = 1000;

    private final RoutineHost host;
    private final boolean indexesTables;
    private final Row sy;
    private final BudgetMeter meter;
    private final ListOutput output = new ListOutput();
    private final List<Object> roots = new ArrayList<>();
    private final Exchange exchange = new Exchange();
    private final long createdNanos = System.nanoTime();
    private WriteCounter[] watches = {};
    private @Nullable Frame innermost;
    private @Nullable Row appended;
    private @Nullable StatementListener listener;
    private @Nullable ObjIntConsumer<Run> builders;
    private Runnable afterFailure = () -> {};
    private long routinesBegun;
    private int depth;
    private long rowsScanned;

    public Run(RoutineHost host, DtpDefinition.Buffering buffering) {
        this.host = host;
        indexesTables = buffering == DtpDefinition.Buffering.AUTO;
        sy = SystemFields.of(host);
        meter = new BudgetMeter(host, this::footprint);
    }

    public RoutineHost host() {
        return host;
    }

    /** Only code with hooks asks for it. */
    public StatementListener listener() {
        return Objects.requireNonNull(listener);
    }

    public void listen(StatementListener statements) {
        listener = statements;
    }

    public void buildAreasBy(ObjIntConsumer<Run> program) {
        builders = program;
    }

    /** Runs the builder of an area in a run of its own, which shares no variable with this one and has no debugger. */
    public void runBuilder(int builder, RoutineHost builderHost) {
        Run separate = new Run(builderHost, indexesTables ? DtpDefinition.Buffering.AUTO : DtpDefinition.Buffering.OFF);
        separate.listen(StatementListener.NONE);
        Objects.requireNonNull(builders).accept(separate, builder);
    }

    /** The action runs when an exception leaves a routine, after which the next row may go on. */
    public void whenRoutineFails(Runnable action) {
        afterFailure = action;
    }

    void routineFailed() {
        afterFailure.run();
    }

    /** Counts the outermost calls. */
    public long routinesBegun() {
        return routinesBegun;
    }

    public Row sy() {
        return sy;
    }

    public ListOutput output() {
        return output;
    }

    public int subrc() {
        return sy.int32(SystemFields.SUBRC);
    }

    public void setSubrc(int value) {
        sy.setInt32(SystemFields.SUBRC, value);
    }

    public int tabix() {
        return sy.int32(SystemFields.TABIX);
    }

    public void setTabix(int value) {
        sy.setInt32(SystemFields.TABIX, value);
    }

    public void setFdpos(int value) {
        sy.setInt32(SystemFields.FDPOS, value);
    }

    public void setDbcnt(int value) {
        sy.setInt32(SystemFields.DBCNT, value);
    }

    /** WAIT UP TO. */
    public void pause(double seconds) {
        if (seconds < 0) {
            throw AbapException.fatal("WAIT cannot take a negative time");
        }
        meter.pause(Duration.ofMillis(Math.round(seconds * 1000)));
    }

    /** Called in every pass of every loop: ends a routine that is cancelled or over its budget. */
    public void tick() {
        meter.tick();
    }

    /** Must follow a write to a slot of a row that may be in a table. */
    public void changed(Row row, int slot) {
        RowStatus.checkWrite(row, slot);
        for (int index = 0; index < watches.length && !row.equals(appended); index++) {
            watches[index].changed(row, slot);
        }
    }

    /** Must precede the overwriting of a row that may be in a table. */
    public void overwriting(Row target, Row source) {
        RowStatus.checkOverwrite(target, source);
        for (int index = 0; index < watches.length && !target.equals(appended); index++) {
            watches[index].overwriting(target, source);
        }
    }

    /** MESSAGE: the types E, A and X end the routine. */
    public void message(String type, String text) {
        if ("EAX".contains(type) && !type.isEmpty()) {
            throw new AbapException(
                    type.equals("X") ? StandardExceptions.FATAL : StandardExceptions.ERROR_MESSAGE, text);
        }
        Frame frame = Objects.requireNonNull(innermost);
        host.message(new RoutineMessage(type, frame.where(), frame.line(), exchange.record(), text));
    }

    /** RAISE: notes an exception that is no class, for the caller to find. */
    public void raise(String exception) {
        Objects.requireNonNull(innermost).raise(exception);
    }

    /** GET RUN TIME. */
    public int microseconds() {
        return (int) ((System.nanoTime() - createdNanos) / 1000 % Integer.MAX_VALUE);
    }

    public Exchange exchange() {
        return exchange;
    }

    /** The rows that linear searches have looked at so far. */
    public long rowsScanned() {
        return rowsScanned;
    }

    /** Names the row that was appended last, which may be filled in freely until an index is next used. */
    void setAppended(@Nullable Row row) {
        appended = row;
    }

    void scanned(int rows) {
        rowsScanned += rows;
    }

    boolean indexesTables() {
        return indexesTables;
    }

    public BudgetMeter meter() {
        return meter;
    }

    /** Counts the variables of a generated object toward the memory budget. */
    public void addRoot(Object variables) {
        roots.add(variables);
    }

    WriteCounter watch(Structure line, Key key) {
        Class<?> rowClass = line.prototype().getClass();
        BitSet slots = new BitSet();
        key.columns().stream()
                .filter(Column::isDirect)
                .forEach(column -> slots.set(column.path().get(0)));
        for (WriteCounter watch : watches) {
            if (watch.covers(rowClass, slots)) {
                return watch;
            }
        }
        watches = Arrays.copyOf(watches, watches.length + 1);
        watches[watches.length - 1] = new WriteCounter(rowClass, slots);
        return watches[watches.length - 1];
    }

    /** Returns the caller. */
    @Nullable
    Frame push(Frame frame) {
        if (depth >= DEEPEST_CALL) {
            throw AbapException.fatal("Calls are nested more than " + DEEPEST_CALL + " deep; is a recursion endless?");
        }
        meter.tick();
        Frame caller = innermost;
        routinesBegun += caller == null ? 1 : 0;
        innermost = frame;
        depth++;
        return caller;
    }

    void pop(@Nullable Frame caller) {
        innermost = caller;
        depth--;
    }

    private long footprint() {
        MemoryEstimate footprint = new MemoryEstimate();
        long bytes = footprint.of(exchange.monitor(), 0);
        for (Object root : roots) {
            bytes += footprint.ofFields(root);
        }
        for (Frame frame = innermost; frame != null; frame = frame.caller()) {
            bytes += footprint.ofFields(frame);
        }
        return bytes;
    }
}
