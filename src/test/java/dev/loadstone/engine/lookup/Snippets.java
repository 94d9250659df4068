package dev.loadstone.engine.lookup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.abap.AbapCompiler;
import dev.loadstone.abap.SnippetHost;
import dev.loadstone.engine.lookup.sql.BwTableSql;
import dev.loadstone.model.definition.DtpDefinition.Buffering;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Refusal;
import java.util.List;

/** Runs ABAP against the {@link Shop}. */
final class Snippets {
    private Snippets() {}

    record Result(String output, List<ReadFigures> figures) {
        long queries() {
            return figures.stream().mapToLong(ReadFigures::queries).sum();
        }
    }

    /** With and without buffering. */
    static void prints(String code, String expected) {
        for (Buffering buffering : Buffering.values()) {
            assertThat(run(code, buffering).output()).as(buffering.name()).isEqualTo(expected);
        }
    }

    static void fails(String code, String message) {
        assertThatThrownBy(() -> run(code, Buffering.AUTO))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    static Result run(String code, Buffering buffering) {
        return run(code, buffering, new SharedBuffers(1 << 26));
    }

    static Result run(String code, Buffering buffering, SharedBuffers memory) {
        Model model = Shop.WAREHOUSE.model();
        try (LoadReads reads = new LoadReads(new LoadScope(memory, new BwTableSql(model), 0), List.of(), buffering)) {
            return Shop.WAREHOUSE.read(connection -> {
                WorkerReads worker = reads.forWorker(connection);
                String output = AbapCompiler.runSnippet(code, model, SnippetHost.of("tester", worker));
                return new Result(output.strip(), worker.endPackage());
            });
        }
    }
}
