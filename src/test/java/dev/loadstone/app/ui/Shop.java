package dev.loadstone.app.ui;

import dev.loadstone.app.ui.paths.MonitorPaths;
import dev.loadstone.model.value.Name;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.StagedFiles;
import dev.loadstone.service.load.StoreContents;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.context.ApplicationContext;

/** A small active model for the screens' tests. In any text, {@code $} stands for a prefix of this shop's own. */
public final class Shop {
    private static final String MODEL = """
            kind: source
            name: $PRICE_FILE
            file: {}
            fields: {ARTICLE: char(4), PRICE: "dec(7,2)"}
            ---
            kind: store
            name: $PRICES
            type: master
            key: [ARTICLE]
            fields: {ARTICLE: char(4), PRICE: "dec(7,2)"}
            ---
            kind: transformation
            name: $TO_PRICES
            source: $PRICE_FILE
            target: $PRICES
            ---
            kind: dtp
            name: $LOAD_PRICES
            transformation: $TO_PRICES
            ---
            kind: source
            name: $ORDER_FILE
            file: {}
            fields: {DOC: char(4), ARTICLE: char(4), QTY: char(6), POSTED: date}
            ---
            kind: store
            name: $ORDERS
            description: $ <b>Orders</b>
            type: standard
            key: [DOC]
            fields: {DOC: char(4), QTY: int, PRICE: "dec(7,2)", CALYEAR: numc(4)}
            ---
            kind: transformation
            name: $TO_ORDERS
            source: $ORDER_FILE
            target: $ORDERS
            lookups:
              ART: {store: $PRICES, match: {ARTICLE: ARTICLE}, strategy: shared}
            rules:
              PRICE: {lookup: ART.PRICE}
            ---
            kind: dtp
            name: $LOAD_ORDERS
            transformation: $TO_ORDERS
            package-size: 2
            filter: {DOC: [{not: TEST}]}
            ---
            kind: store
            name: $TOTALS
            type: cube
            key: [DOC]
            fields: {DOC: char(4), PRICE: "dec(9,2)"}
            partitions: {field: DOC, parts: {FIRST: [A], REST: others}}
            ---
            kind: transformation
            name: $TO_TOTALS
            source: $ORDERS
            target: $TOTALS
            ---
            kind: dtp
            name: $LOAD_TOTALS
            transformation: $TO_TOTALS
            """;

    private final ApplicationContext context;
    private final String prefix;

    public Shop(ApplicationContext context, String prefix) {
        this.context = context;
        this.prefix = prefix;
        activate(MODEL);
        stage("$PRICE_FILE", "ARTICLE,PRICE", "BOLT,1.50", "NUT,0.25");
        load("$LOAD_PRICES");
    }

    public String own(String text) {
        return text.replace("$", prefix);
    }

    public Name name(String text) {
        return Name.of(own(text));
    }

    public void activate(String yaml) {
        context.getBean(ModelService.class).importYaml(own(yaml));
    }

    /** Each line is {@code DOC,ARTICLE,QTY}. */
    public void stageOrders(String... lines) {
        stage(
                "$ORDER_FILE",
                "DOC,ARTICLE,QTY,POSTED",
                Stream.of(lines).map(line -> line + ",2024-01-31").toArray(String[]::new));
    }

    public void stage(String source, String header, String... lines) {
        byte[] file = (header + "\n" + String.join("\n", lines)).getBytes(StandardCharsets.UTF_8);
        context.getBean(StagedFiles.class).stage(name(source), "rows.csv", new ByteArrayInputStream(file));
    }

    /** Runs the DTP to its end, and returns the path of its request. */
    public String load(String dtp) {
        Loads loads = context.getBean(Loads.class);
        return MonitorPaths.request(
                loads.awaitEnd(loads.start(name(dtp), LoadOptions.DEFAULT).id()).id());
    }

    public long rowsIn(String store) {
        return context.getBean(StoreContents.class).count(name(store), Map.of());
    }
}
