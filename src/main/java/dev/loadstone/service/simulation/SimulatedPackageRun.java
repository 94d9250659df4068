package dev.loadstone.service.simulation;

import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.data.source.SourcePackage;
import dev.loadstone.engine.PackageProcessor;
import dev.loadstone.engine.errors.ErrorRow;
import dev.loadstone.engine.figures.Figures;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.lookup.WorkerReads;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.engine.program.LoadProgram;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.service.load.state.FailureMessages;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** One package through the engine, into a sink that only takes notes. */
public final class SimulatedPackageRun {
    /** Somebody is waiting for the answer, so it is far less than a load's. */
    public static final Budget BUDGET =
            new Budget(Duration.ofMinutes(1), Budget.ofPackage(2).memoryBytes());

    /** The rows of every step are kept, so a value takes several times the memory that it takes in a load. */
    public static final long MOST_VALUES = Runtime.getRuntime().maxMemory() / 256;

    private static final int MOST_EARLIER_ERRORS = 200;

    private final LoadProgram program;
    private final PackageInput input;
    private final ErrorPolicy policy;
    private final Probe probe;

    public SimulatedPackageRun(LoadProgram program, PackageInput input, ErrorPolicy policy, Probe probe) {
        this.program = program;
        this.input = input;
        this.policy = policy;
        this.probe = probe;
    }

    public static boolean fits(TransformationPlan plan, PackageInput input) {
        return (long) input.size()
                        * Math.max(
                                plan.sourceFields().size(), plan.targetFields().size())
                <= MOST_VALUES;
    }

    /** For rows that have no past. */
    public PackageResult run(WorkerReads reads) {
        return run(reads, sources -> Map.of());
    }

    PackageResult run(WorkerReads reads, StepRecorder.Shares shares) {
        if (!fits(program.plan(), input)) {
            throw new Refusal(
                    "The package's %,d rows are too many to keep at every step in this server's memory. Narrow them by a filter."
                            .formatted(input.size()));
        }
        try {
            return CompletableFuture.supplyAsync(
                            () -> process(reads, shares), work -> PackageProcessor.startWorker(work, "simulation"))
                    .join();
        } catch (CompletionException wrapped) {
            throw wrapped.getCause() instanceof RuntimeException cause ? cause : wrapped;
        }
    }

    private PackageResult process(WorkerReads reads, StepRecorder.Shares shares) {
        TransformationPlan plan = program.plan();
        StepRecorder recorder = new StepRecorder(plan, input, shares);
        List<LoadMessage> messages = new ArrayList<>();
        PackageProcessor processor = null;
        LoadMessage stop = null;
        try {
            processor = new PackageProcessor(
                    program,
                    input.circumstances().toContext(probe.budget(), policy, probe::isCancelled),
                    range -> input.extract(plan.sourceFields()),
                    reads,
                    recorder,
                    probe);
            processor.process(new SourcePackage(input.number(), 0, input.size()));
        } catch (SQLException | RuntimeException | OutOfMemoryError failure) {
            if (probe.isCancelled()) {
                throw new CancellationException();
            }
            stop = FailureMessages.of(failure, input.number());
        }
        List<ErrorRow> earlier = processor == null ? List.of() : processor.errorsBeforeFailure();
        if (processor != null) {
            messages.addAll(processor.messages());
        }
        earlier.stream()
                .filter(error -> !error.held())
                .limit(MOST_EARLIER_ERRORS)
                .map(ErrorRow::message)
                .forEach(messages::add);
        if (stop != null) {
            messages.add(stop);
        }
        return new PackageResult(
                recorder.steps(stop, earlier),
                recorder.output(),
                stop,
                processor == null ? Figures.NONE : processor.takeFigures(),
                messages);
    }
}
