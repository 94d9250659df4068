package dev.loadstone.service.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.loadstone.model.check.ObjectCheck;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.ApplicationTest;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Autowired;

class DraftsTest extends ApplicationTest {
    @Autowired
    private Drafts drafts;

    @Autowired
    private ModelService models;

    @Autowired
    private Catalog catalog;

    @Autowired
    private VersionRepository versions;

    @Autowired
    private ObjectProvider<ObjectCheck> checks;

    private final ObjectId id = new ObjectId(ObjectKind.SOURCE, Name.of(unique("IN")));

    private Definition source(String... fields) {
        return new SourceDefinition(
                id.name(),
                "",
                SourceDefinition.FileOrigin.DEFAULT,
                List.of(),
                Arrays.stream(fields).map(name -> Field.of(name, "int")).toList(),
                List.of(),
                "");
    }

    @Test
    void aBrokenDraftIsKeptButCannotBeActivated() {
        Definition broken = source("A", "A", "no name");
        WorkingCopy copy = drafts.create(broken);

        assertThatThrownBy(() -> drafts.activate(copy, broken)).isInstanceOf(Refusal.class);
        assertThat(drafts.open(id).definition()).contains(broken);
        assertThat(catalog.model().find(id)).isEmpty();
    }

    @Test
    void eachActivationIsAVersionAndEndsTheDraft() {
        WorkingCopy first = drafts.activate(drafts.create(source("A")), source("A"));
        actAs("second", Role.MODELER);
        WorkingCopy second = drafts.activate(drafts.save(first, source("B")), source("B"));

        assertThat(second.draft()).isNull();
        assertThat(drafts.history(id))
                .extracting(Version::number, Version::activatedBy, Version::definition)
                .containsExactly(tuple(2, "second", source("B")), tuple(1, "admin", source("A")));
        assertThat(catalog.definitionAt(id, 1)).contains(source("A"));
    }

    @Test
    void theSecondOfTwoEditorsGetsAConflict() {
        WorkingCopy opened = drafts.create(source("A"));
        drafts.save(opened, source("B"));

        assertThatThrownBy(() -> drafts.activate(opened, source("C"))).isInstanceOf(EditConflict.class);
        EditConflict conflict = catchThrowableOfType(EditConflict.class, () -> drafts.save(opened, source("C")));
        assertThat(conflict.theirs().definition()).contains(source("B"));
        assertThat(drafts.save(conflict.theirs(), source("C")).definition()).contains(source("C"));
    }

    @Test
    void anImportKeepsADraftAndMarksItOutdated() {
        models.activate(List.of(source("A")));
        WorkingCopy opened = drafts.save(drafts.open(id), source("B"));
        models.activate(List.of(source("C")));

        assertThatThrownBy(() -> drafts.activate(opened, source("B"))).isInstanceOf(EditConflict.class);
        assertThat(drafts.open(id).isOutdated()).isTrue();
        assertThat(drafts.discard(drafts.open(id)).definition()).contains(source("C"));
    }

    @Test
    void aRestartFindsTheLastVersionAndNoDeletedObject() {
        models.activate(List.of(source("A")));
        models.delete(id);
        assertThat(new Catalog(versions, checks).model().find(id)).isEmpty();

        models.activate(List.of(source("B")));
        ActiveModel restarted = new Catalog(versions, checks).active();
        assertThat(restarted.version(id)).isEqualTo(3);
        assertThat(restarted.model().all()).isEqualTo(catalog.model().all());
    }

    @Test
    void aReaderDuringACommitGetsTheNewModel() {
        Catalog own = new Catalog(versions, checks);
        ActiveModel next = new ActiveModel(own.model().with(List.of(source("A"))), Map.of());
        FutureTask<ActiveModel> reader = new FutureTask<>(own::active);
        own.switchTo(next, () -> {
            Thread thread = new Thread(reader);
            thread.start();
            while (thread.isAlive() && thread.getState() != Thread.State.BLOCKED) {
                Thread.onSpinWait();
            }
        });
        assertThat(reader).succeedsWithin(Duration.ofMinutes(1)).isSameAs(next);
    }

    @Test
    void supportMayLookButNotSave() {
        WorkingCopy copy = drafts.create(source("A"));
        actAs(Role.SUPPORT);
        assertThat(drafts.open(id).definition()).isPresent();
        assertThatThrownBy(() -> drafts.save(copy, source("B"))).hasMessageContaining("modeler");
    }
}
