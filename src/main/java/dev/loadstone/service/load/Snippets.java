package dev.loadstone.service.load;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.CheckedCode;
import dev.loadstone.abap.SnippetHost;
import dev.loadstone.abap.migration.Assessment;
import dev.loadstone.abap.migration.Assessor;
import dev.loadstone.abap.runtime.host.Budget;
import dev.loadstone.data.sql.DatabaseFailure;
import dev.loadstone.data.sql.Snapshot;
import dev.loadstone.data.store.table.StoreLocks;
import dev.loadstone.engine.lookup.LoadReads;
import dev.loadstone.engine.lookup.SharedBuffers;
import dev.loadstone.model.definition.DtpDefinition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.StoreDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.database.LoadConnections;
import dev.loadstone.platform.security.CurrentUser;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.service.catalog.Catalog;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Service;

/** Runs and checks ABAP that belongs to no load. */
@Service
@RequiresModeler
public class Snippets {
    /** Each may use an eighth of the heap. */
    private static final int AT_ONCE = 2;

    private static final int LONGEST_WAIT_SECONDS = 60;

    private final Semaphore turns = new Semaphore(AT_ONCE, true);
    private final Catalog catalog;
    private final LoadConnections connections;
    private final SharedBuffers buffers;

    Snippets(Catalog catalog, LoadConnections connections, SharedBuffers buffers) {
        this.catalog = catalog;
        this.connections = connections;
        this.buffers = buffers;
    }

    public Assessment check(String code) {
        return Assessor.assess(code);
    }

    /** Returns what the snippet writes. Its SELECTs see one state of the stores. */
    public String run(String code) {
        awaitTurn();
        try {
            Model model = catalog.model();
            CheckedCode snippet = AbapCompiler.checkSnippet(code, model, DtpDefinition.Buffering.AUTO);
            return !(snippet.program().hasSelects() || snippet.program().usesAreas())
                            || !snippet.problems().isEmpty()
                    ? AbapCompiler.runSnippet(snippet, SnippetHost.withoutStores(CurrentUser.name()))
                    : runOnStores(snippet, model);
        } catch (SQLException failure) {
            throw new DatabaseFailure(failure);
        } finally {
            turns.release();
        }
    }

    private String runOnStores(CheckedCode snippet, Model model) throws SQLException {
        Collection<Name> stores = snippet.needs().readsAnyStore()
                ? model.all(StoreDefinition.class).stream()
                        .map(StoreDefinition::name)
                        .toList()
                : snippet.storesRead();
        try (Connection connection = connections.open();
                LoadReads reads = LoadReads.forRoutines(buffers, model);
                StoreLocks locks = StoreLocks.share(connection, model, stores, "a snippet by " + CurrentUser.name())) {
            if (!stores.stream()
                    .allMatch(store -> catalog.model().findStore(store).equals(model.findStore(store)))) {
                throw new Conflict("A store that the snippet reads has just been changed. Run it again");
            }
            Snapshot.beginReadOnly(connection);
            // The budget is checked between statements, so a query that outlasts it has to be cancelled.
            CompletableFuture<Void> deadline = CompletableFuture.runAsync(
                    reads::cancel,
                    CompletableFuture.delayedExecutor(Budget.SNIPPET.time().toMillis(), TimeUnit.MILLISECONDS));
            try {
                return AbapCompiler.runSnippet(
                        snippet, SnippetHost.of(CurrentUser.name(), reads.forWorker(connection)));
            } finally {
                deadline.cancel(false);
            }
        }
    }

    private void awaitTurn() {
        try {
            if (turns.tryAcquire(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        throw new Conflict("Too many snippets are running. Try again in a moment");
    }
}
