package dev.loadstone.service.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.loadstone.model.check.ObjectCheck;
import dev.loadstone.model.definition.ConnectionDefinition;
import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.definition.ObjectKind;
import dev.loadstone.model.definition.SourceDefinition;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.TestApi;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Autowired;

class DraftsTest extends ApplicationTest {
    @Autowired
    private Drafts drafts;

    @Autowired
    private PastDefinitions past;

    @Autowired
    private Histories histories;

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
        assertThat(histories.versions(id))
                .extracting(Version::number, Version::activatedBy, Version::definition)
                .containsExactly(tuple(2, "second", source("B")), tuple(1, "admin", source("A")));
        assertThat(past.usedBy(Map.of(id.label(), 1)).model().find(id)).contains(source("A"));
    }

    @Test
    void theSecondOfTwoEditorsGetsAConflict() {
        WorkingCopy opened = drafts.create(source("A"));
        drafts.save(opened, source("B"));

        assertThatThrownBy(() -> drafts.activate(opened, source("C"))).isInstanceOf(EditConflict.class);
        EditConflict conflict = catchThrowableOfType(EditConflict.class, () -> drafts.save(opened, source("C")));
        assertThat(conflict.change().theirs()).contains(source("B"));
        assertThat(drafts.save(conflict.change().overruled(), source("C")).definition())
                .contains(source("C"));
    }

    @Test
    void ofWritersAtTheSameMomentOneWinsAndTheOthersGetAConflict() {
        models.activate(List.of(source("A")));
        for (String round : List.of("FIRST_DRAFT", "NEXT_DRAFT")) {
            WorkingCopy seen = drafts.open(id);
            List<Future<WorkingCopy>> saves;
            try (ExecutorService threads = Executors.newCachedThreadPool()) {
                saves = IntStream.range(0, 6)
                        .mapToObj(writer -> threads.submit(() ->
                                callAs(Role.MODELER, () -> drafts.save(seen, source(round + writer)))))
                        .toList();
            }

            assertThat(saves)
                    .filteredOn(save -> save.state() == Future.State.SUCCESS)
                    .map(save -> save.resultNow().definition())
                    .containsExactly(drafts.open(id).definition());
            assertThat(saves)
                    .filteredOn(save -> save.state() == Future.State.FAILED)
                    .map(Future::exceptionNow)
                    .hasOnlyElementsOfType(EditConflict.class);
        }
        assertThat(histories.formerDrafts(id)).hasSize(1);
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
    void anOutdatedDraftIsActivatedOnlyOverTheVersionThatOvertookIt() {
        models.activate(List.of(source("A")));
        drafts.save(drafts.open(id), source("B"));
        runAs(Role.MODELER, () -> models.activate(List.of(source("C"))));

        RivalChange change = catchThrowableOfType(
                        EditConflict.class, () -> drafts.activate(drafts.open(id), source("B")))
                .change();

        assertThat(change.theirs()).contains(source("C"));
        assertThat(change.by()).isEqualTo("modeler");
        assertThat(drafts.activate(change.overruled(), source("B")).active()).isEqualTo(source("B"));
    }

    @Test
    void noWriteFromAnEarlierStateTouchesADraft() {
        models.activate(List.of(source("A")));
        WorkingCopy earlier = drafts.open(id);
        runAs(Role.MODELER, () -> drafts.save(earlier, source("B")));

        List<ThrowingCallable> writes = List.of(
                () -> drafts.save(earlier, source("C")),
                () -> drafts.activate(earlier, source("C")),
                () -> drafts.discard(earlier),
                () -> drafts.delete(earlier),
                () -> models.activate(List.of(source("C")), List.of(earlier)),
                () -> models.activate(List.of(source("C")), List.of(WorkingCopy.ofNew(id))));

        assertThat(writes)
                .allSatisfy(write -> assertThatThrownBy(write)
                        .isInstanceOf(EditConflict.class)
                        .hasMessageContaining("modeler has saved a draft"));
        assertThat(drafts.open(id).definition()).contains(source("B"));
        assertThat(drafts.open(id).active()).isEqualTo(source("A"));
        assertThat(histories.formerDrafts(id)).isEmpty();
    }

    @Test
    void everyDraftThatDidNotBecomeAVersionStaysInTheHistory() {
        WorkingCopy copy = callAs(Role.MODELER, () -> drafts.create(source("A")));
        copy = drafts.activate(drafts.save(copy, source("B")), source("B"));
        copy = drafts.activate(drafts.save(copy, source("C")), source("D"));
        copy = drafts.discard(drafts.save(copy, source("E")));
        drafts.delete(drafts.save(copy, source("F")));

        assertThat(histories.formerDrafts(id))
                .extracting(
                        former -> former.draft().definition(),
                        former -> former.draft().savedBy(),
                        FormerDraft::ending)
                .containsExactly(
                        tuple(source("F"), "admin", FormerDraft.Ending.DISCARDED),
                        tuple(source("E"), "admin", FormerDraft.Ending.DISCARDED),
                        tuple(source("C"), "admin", FormerDraft.Ending.REPLACED),
                        tuple(source("A"), "modeler", FormerDraft.Ending.REPLACED));
        assertThat(histories.deleted()).extracting(Histories.Deleted::id).contains(id);
    }

    @Test
    void theApiLeavesDraftsAloneAndSaysWhoseItOvertakes() {
        models.activate(List.of(source("A")));
        runAs(Role.MODELER, () -> drafts.save(drafts.open(id), source("B")));

        for (TestApi.Reply reply : List.of(
                api(Role.ADMIN).putModel(ModelYaml.write(source("C"))),
                api(Role.ADMIN).delete("/model/source/" + id.name()))) {
            assertThat(reply.expect(200)
                            .json()
                            .at("/outdated-drafts/0/saved-by")
                            .asString())
                    .isEqualTo("modeler");
        }

        assertThat(drafts.open(id).definition()).contains(source("B"));
        assertThatThrownBy(() -> drafts.activate(drafts.open(id), source("B")))
                .hasMessageContaining("admin has deleted");
    }

    @Test
    void aPreviewLikeItsImportPassesAFaultyObjectThatItLeavesAsItIs() {
        models.activate(List.of(source("SOUND")));
        database()
                .execute("UPDATE loadstone.model_version SET document = replace(document, 'SOUND', 'no name')"
                        + " WHERE name = '" + id.name() + "'");
        catalog.switchTo(new Catalog(versions, checks).active(), () -> {});
        try {
            assertThat(models.preview(ModelYaml.write(source("no name"))).problems())
                    .isEmpty();
            assertThat(models.preview(ModelYaml.write(source("no name", "B"))).problems())
                    .hasSize(1);
        } finally {
            models.delete(id);
        }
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
    void onlyAnAdminSeesWhatIsLeftOfAConnection() {
        WorkingCopy connection = drafts.create(
                new ConnectionDefinition(id.name(), "", "jdbc:postgresql://localhost/erp", "reader", null));
        drafts.delete(connection);
        assertThat(histories.deleted()).extracting(Histories.Deleted::id).contains(connection.id());

        actAs(Role.MODELER);

        assertThat(histories.deleted()).extracting(Histories.Deleted::id).doesNotContain(connection.id());
        assertThatThrownBy(() -> histories.formerDrafts(connection.id())).hasMessageContaining("admin");
    }

    @Test
    void supportMayLookButNotSave() {
        WorkingCopy copy = drafts.create(source("A"));
        actAs(Role.SUPPORT);
        assertThat(drafts.open(id).definition()).isPresent();
        assertThatThrownBy(() -> drafts.save(copy, source("B"))).hasMessageContaining("modeler");
    }
}
