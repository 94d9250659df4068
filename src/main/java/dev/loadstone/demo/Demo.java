package dev.loadstone.demo;

import dev.loadstone.catalog.Catalog;
import dev.loadstone.catalog.ModelService;
import dev.loadstone.load.LoadOptions;
import dev.loadstone.load.Loads;
import dev.loadstone.load.StagedFiles;
import dev.loadstone.model.Conflict;
import dev.loadstone.model.Definition;
import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Name;
import dev.loadstone.model.NotFound;
import dev.loadstone.model.ObjectId;
import dev.loadstone.model.ObjectKind;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.monitor.RequestSummary;
import dev.loadstone.monitor.Status;
import dev.loadstone.security.CurrentUser;
import dev.loadstone.security.RequiresModeler;
import dev.loadstone.security.RequiresSupport;
import dev.loadstone.security.Role;
import dev.loadstone.source.staging.StagedFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
    private static final Logger LOG = LoggerFactory.getLogger(Demo.class);
    private static final Name SALES = Name.of("DEMO_SALES");
    private static final Name SALES_FILE = Name.of("DEMO_SALES_FILE");
    private static final List<Name> MASTER_DATA = Name.listOf("DEMO_MATERIAL", "DEMO_VENDOR", "DEMO_CONDITION");

    private final Catalog catalog;
    private final ModelService model;
    private final StagedFiles files;
    private final Loads loads;
    private final boolean wanted;
    private final int salesRows;

    Demo(
            Catalog catalog,
            ModelService model,
            StagedFiles files,
            Loads loads,
            @Value("${loadstone.demo:false}") boolean wanted,
            @Value("${loadstone.demo-rows:600000}") int salesRows) {
        this.catalog = catalog;
        this.model = model;
        this.files = files;
        this.loads = loads;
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
        return catalog.model().find(new ObjectId(ObjectKind.DTP, SALES)).isPresent();
    }

    /** Adds the demo's objects that are missing, and stages its first files. It loads nothing. */
    @RequiresModeler
    public void install() {
        model.activate(definitions().stream()
                .filter(object -> catalog.model().find(object.id()).isEmpty())
                .toList());
        stageUnlessDue();
    }

    /** Loads master data, then starts the sales load and returns it, to be watched. The other loads follow that one. */
    @RequiresSupport
    public synchronized RequestSummary runLoads() {
        stageUnlessDue();
        MASTER_DATA.forEach(this::load);
        RequestSummary sales = loads.start(SALES, LoadOptions.DEFAULT);
        String user = CurrentUser.name();
        Thread rest = new Thread(() -> CurrentUser.runAs(user, Role.SUPPORT, () -> loadTheRest(sales.id())), "demo");
        rest.setDaemon(true);
        rest.start();
        return sales;
    }

    private void loadTheRest(long sales) {
        try {
            if (loads.awaitEnd(sales).status() == Status.GREEN) {
                definitions().stream()
                        .filter(DtpDefinition.class::isInstance)
                        .map(Definition::name)
                        .filter(dtp -> !dtp.equals(SALES) && !MASTER_DATA.contains(dtp))
                        .forEach(this::load);
            }
        } catch (Conflict | NotFound stopped) {
            LOG.info("The demo's loads end here: {}", stopped.getMessage());
        }
    }

    private void load(Name dtp) {
        loads.awaitEnd(loads.start(dtp, LoadOptions.DEFAULT).id());
    }

    private void stageUnlessDue() {
        List<StagedFile> staged = files.list(SALES_FILE);
        if (staged.isEmpty()
                || !files.waitingFor(SALES_FILE, staged.get(staged.size() - 1).id())
                        .contains(SALES)) {
            new DemoFiles(staged.size(), salesRows)
                    .files()
                    .forEach((source, text) -> files.stage(
                            Name.of(source),
                            source.toLowerCase(Locale.ROOT) + "_" + (staged.size() + 1) + ".csv",
                            new ByteArrayInputStream(text.get().getBytes(StandardCharsets.UTF_8))));
        }
    }

    private static List<Definition> definitions() {
        try {
            List<Definition> definitions = new ArrayList<>();
            for (String file : List.of("retail.yaml", "routines.yaml")) {
                definitions.addAll(ModelYaml.read(
                        new ClassPathResource("demo/" + file).getContentAsString(StandardCharsets.UTF_8)));
            }
            return definitions;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
