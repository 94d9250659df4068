package dev.loadstone.abap.runtime;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.BudgetMeter;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.abap.runtime.host.RoutineMessage;
import dev.loadstone.abap.runtime.value.Exchange;
import dev.loadstone.abap.runtime.value.MemoryEstimate;
import dev.loadstone.abap.runtime.value.Run;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.StandardExceptions;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.problem.Place;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One instance of a compiled program: it calls the entry points, and turns what they throw into the user's terms. */
public final class Execution {
    private final Run run;
    private final Globals globals;

    public Execution(Run run, Function<Run, Globals> program) {
        this.run = run;
        globals = program.apply(run);
        run.addRoot(globals);
        run.buildAreasBy((separate, builder) -> {
            Globals own = new Execution(separate, program).globals;
            own.newFrame(own.firstBuilder() + builder).call();
        });
        globals.beginWorker();
        globals.beginPackage();
    }

    public Globals globals() {
        return globals;
    }

    public Run run() {
        return run;
    }

    public void beginPackage(int number) {
        run.exchange().beginPackage(number);
        run.meter().restart();
        globals.beginPackage();
    }

    /** Runs a snippet and returns its output. */
    public String runSnippet(int subprogram) {
        try {
            call(subprogram, List.of());
            return run.output().take();
        } catch (AbapException exception) {
            throw exception.toFailure(RoutineFailure.Extent.REQUEST, 0);
        }
    }

    /** Runs a routine over a package, and returns the rows that it gives back. */
    public List<Row> runRoutine(int subprogram, Place where, List<Row> rows) {
        try {
            List<Row> result = call(subprogram, rows);
            report(where, 0);
            return result;
        } catch (AbapException exception) {
            throw failure(
                    exception, report(where, exception.line()), RoutineFailure.Extent.REQUEST, exception.record());
        }
    }

    private List<Row> call(int subprogram, List<Row> rows) {
        run.exchange().beginRoutine(rows);
        run.setSubrc(0);
        // The routine may well hold the package twice, as its input and as its result.
        run.meter().activate(2 * new MemoryEstimate().ofRows(rows));
        try {
            globals.newFrame(subprogram).call();
            return run.exchange().endRoutine();
        } finally {
            BudgetMeter.deactivate();
        }
    }

    /** Puts the rules that follow on this thread under the package's budget. */
    public void beginRules(List<Row> sourcePackage) {
        run.exchange().beginRoutine(sourcePackage);
        run.meter().activate(0);
    }

    /** Runs a formula or field routine; false if the row is to be skipped. */
    public boolean runRule(int subprogram, Place where, Row source, Row[] lookups, Row target) {
        Exchange exchange = run.exchange();
        exchange.beginRule(source, lookups, target);
        try {
            globals.newFrame(subprogram).call();
        } catch (AbapException exception) {
            return ruleEnded(exception, where);
        }
        if (exchange.monitor().size() > 0 || !run.output().isEmpty()) {
            String error = report(where, 0);
            if (exchange.skipped() && !error.isEmpty()) {
                throw new RoutineFailure(RoutineFailure.Extent.ROW, where, 0, exchange.record(), error);
            }
        }
        return !exchange.skipped();
    }

    private boolean ruleEnded(AbapException exception, Place where) {
        String error = report(where, exception.line());
        int record = run.exchange().record();
        if (exception.isA(StandardExceptions.SKIP_VALUE)) {
            return true;
        }
        if (exception.isA(StandardExceptions.SKIP_RECORD)) {
            if (error.isEmpty()) {
                return false;
            }
            throw new RoutineFailure(RoutineFailure.Extent.ROW, where, exception.line(), record, error);
        }
        boolean ofRow = exception.isA(StandardExceptions.ARITHMETIC)
                || exception.isA(StandardExceptions.CONVERSION)
                || exception.isA(StandardExceptions.OUT_OF_BOUNDS);
        throw failure(exception, error, ofRow ? RoutineFailure.Extent.ROW : RoutineFailure.Extent.REQUEST, record);
    }

    private static RoutineFailure failure(
            AbapException exception, String error, RoutineFailure.Extent extent, int record) {
        RoutineFailure failure = exception.toFailure(extent, record);
        return error.isEmpty() || !exception.isA(StandardExceptions.ABORT)
                ? failure
                : new RoutineFailure(
                        extent, failure.where(), failure.line(), record, failure.getMessage() + ": " + error);
    }

    /** Hands MONITOR's entries and WRITE's lines to the host. Returns the text of the last error, if there is one. */
    private String report(Place where, int line) {
        String error = "";
        Table monitor = run.exchange().monitor();
        Structure entry = Exchange.MONITOR_ROW;
        for (Row row : monitor.rows()) {
            String[] values = IntStream.rangeClosed(1, 4)
                    .mapToObj(number -> row.text(entry.slotOf("MSGV" + number)))
                    .toArray(String[]::new);
            String text = messageText(row.text(entry.slotOf("MSGID")), row.text(entry.slotOf("MSGNO")), values);
            String type = row.text(entry.slotOf("MSGTY")).toUpperCase(Locale.ROOT);
            int given = row.int32(entry.slotOf("RECNO"));
            int record = given > 0 ? given : run.exchange().record();
            run.host().message(new RoutineMessage(type.matches("[SWEAX]") ? type : "I", where, line, record, text));
            error = type.matches("[EAX]") ? text : error;
        }
        monitor.clear();
        run.output()
                .take()
                .lines()
                .forEach(text -> run.host()
                        .message(
                                new RoutineMessage("I", where, 0, run.exchange().record(), text)));
        return error;
    }

    /** There are no message classes here, so a message is its variables, then its class and number. */
    public static String messageText(String id, String number, String... variables) {
        String text = Arrays.stream(variables)
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .collect(Collectors.joining(" "));
        if (id.isEmpty()) {
            return text.isEmpty() ? "A message without text" : text;
        }
        return text.isEmpty() ? "Message " + id + " " + number : text + " (" + id + " " + number + ")";
    }
}
