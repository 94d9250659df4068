package dev.loadstone.app.ui.parts;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.component.shared.Tooltip;

/** A word that a manager may not know. Wherever it appears, pointing at it or focusing it explains it. */
public enum GlossaryTerm {
    CHAIN("Chain", "Loads that run together, each after those whose data it needs."),
    DTP("DTP", "A data transfer process: one load from a source into a store, with its settings."),
    REQUEST("Request", "One run of a DTP. Its rows become visible all at once, when it turns green."),
    DATA_AS_OF(
            "Data as of",
            "When the store's last green load began to read. If that load read another store, it is as old as that store was then."),
    OPEN_ERROR_ROWS(
            "Open error rows",
            "Rows that a green load set aside as faulty, or held behind a faulty one. The store lacks them until they are corrected and loaded."),
    ON_TIME_RATE("On time", "The share of the last 30 days' deadlines by which the chain's data was ready."),
    EXPECTED_END(
            "Expected end",
            "From the pace of the packages written so far, or else from how long the DTP's last runs took."),
    UNUSUAL(
            "Unusual",
            "Runs that took over one and a half times as long, or read under half as many rows, as the green runs just before them."),
    STRATEGY(
            "Strategy",
            "How often a lookup asks the database: once per row, per package or per load, or once for many loads (shared)."),
    ROWS_PER_SECOND("Rows per second", "Rows read, divided by the whole duration of the run."),
    TIME_BY_STEP(
            "Time by step", "Steps that run side by side each count in full, so their sum can exceed the duration."),
    HIT_RATE(
            "Hit rate",
            "The share of lookups that were answered from memory, without asking the database. Higher is faster."),
    QUERIES("Database queries", "The queries that lookups and the SELECTs of routines sent to the database."),
    LOOKUP("Lookup", "Fetches values for a row from another store. A SELECT in a routine counts as one."),
    ROUTINE("Routine", "ABAP code that runs on each package or row. Its time includes that of its SELECTs."),
    PACKAGE_SIZE("Package size", "A load is cut into packages of about this many rows."),
    WORKERS("Workers", "How many packages are worked on at the same time."),
    BUFFERING(
            "Buffering",
            "Whether what routines SELECT is fetched in bulk and remembered, or read row by row as written."),
    ACTIVATION("Activation", "The last step of a load, which makes all its rows visible in the store at once.");

    private final String word;
    private final String meaning;

    GlossaryTerm(String word, String meaning) {
        this.word = word;
        this.meaning = meaning;
    }

    public String word() {
        return word;
    }

    public Span label() {
        return explain(new Span(word));
    }

    /** Makes a label that holds the word explain it. */
    public <C extends Component> C explain(C label) {
        label.addClassName("term");
        label.getElement().setAttribute("tabindex", "0");
        Tooltip.forComponent(label).withText(meaning).withHoverDelay(200).withPosition(Tooltip.TooltipPosition.BOTTOM);
        return label;
    }
}
