package dev.loadstone.engine.lookup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.engine.lookup.sql.BwTableSql;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Loads that run at once, and share one instance of an area without a builder. */
class LoadAreasTest {
    @AutoClose
    private static final TestDatabase DATABASE = TestDatabase.empty();

    private static final InstanceName NAME = new InstanceName("ZCL_AREA", InstanceName.DEFAULT);
    private static final TransformationDefinition WRITER =
            (TransformationDefinition) ModelYaml.read("{kind: transformation, name: T, source: A, target: B}")
                    .getFirst();

    private final SharedBuffers buffers = new SharedBuffers(1000);
    private final Content first = new Content();
    private Connection connection;

    private static final class Content implements AreaContent {
        private long bytes = 100;

        @Override
        public long bytes() {
            return bytes;
        }

        @Override
        public long rows() {
            return 0;
        }

        @Override
        public List<String> attributes() {
            return List.of();
        }

        @Override
        public boolean isBuilt() {
            return false;
        }
    }

    private final class Load {
        private final long request;
        private final LoadAreas areas = new LoadAreas(new LoadScope(buffers, new BwTableSql(Model.EMPTY), 0));
        private final WorkerAreas worker = new WorkerAreas(areas, new ReadConnection(connection));

        Load(long request) {
            this.request = request;
            areas.share(request, WRITER);
        }

        boolean update(Content content) {
            return worker.commit(NAME, content, true, worker.find(NAME));
        }

        void end() {
            areas.prepareWritten(request);
            areas.close();
            buffers.publishInstances(request);
        }
    }

    @BeforeEach
    void writeFirstVersion() throws SQLException {
        connection = DATABASE.open();
        Load load = new Load(1);
        load.update(first);
        load.end();
    }

    @AfterEach
    void allMemoryIsGivenBack() throws SQLException {
        connection.close();
        buffers.freeAll();
        assertThat(buffers.allowance().take(1000)).isTrue();
        assertThat(buffers.allowance().take(1)).isFalse();
    }

    private @Nullable AreaContent readByAnotherLoad() {
        Load reader = new Load(9);
        AreaContent found = reader.worker.find(NAME);
        reader.end();
        return found;
    }

    @Test
    void othersSeeAChangeOnlyOnceItsLoadHasEnded() {
        Load writer = new Load(2);
        Content changed = new Content();
        writer.update(new Content());
        writer.update(changed);
        assertThat(readByAnotherLoad()).isSameAs(first);

        writer.end();

        assertThat(readByAnotherLoad()).isSameAs(changed);
    }

    @Test
    void ofTwoUpdatesAtOnceTheLaterFails() {
        Load early = new Load(2);
        Load late = new Load(3);
        Content changed = new Content();
        late.update(new Content());
        early.update(changed);
        early.end();

        assertThat(late.update(new Content())).isFalse();
        assertThatThrownBy(late::end).hasMessageContaining("Another load has changed ZCL_AREA");
        buffers.discardInstances(3);
        assertThat(readByAnotherLoad()).isSameAs(changed);
    }

    @Test
    void anUpdateDoesNotBringBackWhatWasRolledBackMeanwhile() {
        Load writer = new Load(2);
        writer.update(new Content());

        buffers.discardInstances(1);
        writer.end();

        assertThat(readByAnotherLoad()).isNull();
    }

    @Test
    void anInstanceThatGrowsTakesMoreMemoryOrEnds() {
        first.bytes = 900;
        readByAnotherLoad();
        Load reader = new Load(2);
        assertThat(reader.worker.find(NAME)).isSameAs(first);
        assertThat(buffers.allowance().take(101)).isFalse();

        first.bytes = 1001;
        reader.end();

        assertThat(buffers.list()).isEmpty();
    }
}
