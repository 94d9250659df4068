package dev.loadstone.app.demo;

import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.chain.ChainEvents;
import dev.loadstone.service.chain.ChainMonitor;
import dev.loadstone.service.chain.ChainRun;
import dev.loadstone.service.chain.Chains;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.StagedFiles;
import dev.loadstone.service.request.RequestEvents;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.request.RequestStatus;
import dev.loadstone.service.request.RequestSummary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Service;

/** Installs the demo when the server is started with {@code --demo}, and runs its loads. */
@Service
public class Demo implements ApplicationRunner {
    static final Name SALES = Name.of("DEMO_SALES");

    private static final Logger LOG = LoggerFactory.getLogger(Demo.class);
    private static final Name NIGHTLY = Name.of("DEMO_NIGHTLY");
    /** The batches that give the charts a history, in thousandths of a full one. */
    private static final List<Integer> EARLY_BATCHES = List.of(20, 24, 18, 27, 22);

    private final Catalog catalog;
    private final ModelService model;
    private final DemoBatches batches;
    private final Loads loads;
    private final Chains chains;
    private final ChainMonitor runs;
    private final ChainEvents events;
    private final RequestMonitor monitor;
    private final boolean wanted;
    private final int salesRows;
    /** Fair, so that a click comes before the next early batch. */
    private final Lock turn = new ReentrantLock(true);

    private final AtomicBoolean makesHistory = new AtomicBoolean();

    Demo(
            Catalog catalog,
            ModelService model,
            StagedFiles files,
            Loads loads,
            Chains chains,
            ChainMonitor runs,
            ChainEvents events,
            RequestMonitor monitor,
            @Value("${loadstone.demo:false}") boolean wanted,
            @Value("${loadstone.demo-rows:600000}") int salesRows) {
        this.catalog = catalog;
        this.model = model;
        this.batches = new DemoBatches(files);
        this.loads = loads;
        this.chains = chains;
        this.runs = runs;
        this.events = events;
        this.monitor = monitor;
        this.wanted = wanted;
        this.salesRows = salesRows;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        if (wanted && !isInstalled()) {
            CurrentUser.runAsSystem(this::install);
        }
    }

    public boolean isInstalled() {
        return catalog.model().find(new ObjectId(ObjectKind.CHAIN, NIGHTLY)).isPresent();
    }

    /** Adds the demo's objects that are missing. Its chain then runs on a few small batches in the background. */
    @RequiresModeler
    public void install() {
        model.activate(definitions().stream()
                .filter(object -> catalog.model().find(object.id()).isEmpty())
                .toList());
        makesHistory.set(true);
        inBackground(() -> {
            for (int thousandths : EARLY_BATCHES) {
                unlessOvertaken(() -> {
                    batches.stageUnlessDue((int) ((long) salesRows * thousandths / 1000));
                    chains.awaitEnd(chains.start(NIGHTLY).id());
                });
            }
            // Staged now, so that a run by hand starts at once.
            unlessOvertaken(() -> batches.stageUnlessDue(salesRows));
        });
    }

    private void unlessOvertaken(Runnable work) {
        turn.lock();
        try {
            if (makesHistory.get()) {
                work.run();
            }
        } finally {
            turn.unlock();
        }
    }

    /** Starts the chain on a full batch and returns its sales load, to be watched. The loads outside the chain follow. */
    @RequiresSupport
    public RequestSummary runLoads() {
        makesHistory.set(false);
        long run;
        turn.lock();
        try {
            batches.stageUnlessDue(salesRows);
            run = chains.start(NIGHTLY).id();
        } finally {
            turn.unlock();
        }
        inBackground(() -> loadTheRest(run));
        return monitor.request(awaitSales(run));
    }

    private long awaitSales(long id) {
        Semaphore changes = new Semaphore(0);
        try (RequestEvents.Subscription subscription = events.subscribe(chain -> changes.release())) {
            return awaitSales(id, changes);
        }
    }

    private long awaitSales(long id, Semaphore changes) {
        while (true) {
            ChainRun run = runs.run(id);
            Optional<Long> request = run.steps().stream()
                    .filter(step -> step.dtp().equals(SALES.id()))
                    .flatMap(step -> Stream.ofNullable(step.request()))
                    .findFirst();
            if (request.isPresent()) {
                return request.get();
            }
            if (run.status().hasEnded()) {
                throw new Conflict(
                        "The chain " + NIGHTLY + " ended " + Words.of(run.status()) + " before its sales load.");
            }
            changes.acquireUninterruptibly();
        }
    }

    private void loadTheRest(long run) {
        if (chains.awaitEnd(run).status() == RequestStatus.GREEN) {
            List<Name> chained = catalog.model().chain(NIGHTLY).loads();
            definitions().stream()
                    .filter(object -> object instanceof DtpDefinition && !chained.contains(object.name()))
                    .forEach(dtp -> loads.awaitEnd(
                            loads.start(dtp.name(), LoadOptions.DEFAULT).id()));
        }
    }

    private static void inBackground(Runnable work) {
        String user = CurrentUser.name();
        Thread.ofPlatform().name("demo").daemon().start(() -> {
            try {
                CurrentUser.runAs(user, Role.SUPPORT, work);
            } catch (Conflict | NotFound | Refusal | DatabaseFailure stopped) {
                LOG.info("The demo's loads end here: {}", stopped.getMessage());
            }
        });
    }

    static List<Definition> definitions() {
        try {
            List<Definition> definitions = new ArrayList<>();
            for (String file : List.of("retail.yaml", "routines.yaml", "nightly.yaml")) {
                definitions.addAll(ModelYaml.read(
                        new ClassPathResource("demo/" + file).getContentAsString(StandardCharsets.UTF_8)));
            }
            return definitions;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
