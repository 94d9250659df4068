package dev.loadstone.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.model.value.Words;
import dev.loadstone.model.yaml.ModelYaml;
import dev.loadstone.platform.security.Role;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.testing.ApplicationTest;
import dev.loadstone.testing.CommandRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;

class ModelCommandsTest extends ApplicationTest {
    private final String store = unique("STORE");
    private final String source = unique("SOURCE");

    @TempDir
    private Path folder;

    private CommandRun run(Role role, Object... arguments) {
        return CommandRun.of(
                Map.of(
                        "LOADSTONE_URL",
                        baseUrl() + "/",
                        "LOADSTONE_USER",
                        Words.of(role),
                        "LOADSTONE_PASSWORD",
                        PASSWORD),
                arguments);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private String storeYaml() {
        return "kind: store\nname: /BIC/" + store + "\ndescription: Größe\ntype: master\nkey: [K]\nfields: {K: int}";
    }

    @Test
    void aFolderIsImportedAsOneModelHoweverItsFilesBeginAndEnd() throws IOException {
        write("a.yaml", "\uFEFF" + storeYaml());
        write(
                "deep/er/b.YML",
                "---\r\nkind: source\r\nname: " + source + "\r\nfile: {}\r\nfields: {K: int}\r\n...\r\n");
        write("empty.yaml", "");
        write("notes.txt", "no: [model");
        write(".github/workflow.yml", "on: push");

        assertThat(run(Role.MODELER, "import", folder).expect(0).out()).contains(store, source);
        assertThat(run(Role.MODELER, "import", folder).expect(0).out()).startsWith("Nothing changed");
    }

    @Test
    void anImportNamesTheDraftThatItOvertakes(@Autowired Drafts drafts) throws IOException {
        drafts.create(ModelYaml.read(storeYaml().replace("Größe", "Size")).get(0));

        assertThat(run(Role.MODELER, "import", write("a.yaml", storeYaml()))
                        .expect(0)
                        .out())
                .contains("The draft of the store", store + " by admin is now outdated");
    }

    @Test
    void anExportHasAFilePerObjectThatImportsUnchanged() throws IOException {
        api(Role.MODELER).putModel(storeYaml()).expect(200);
        Path leftover = write("store/GONE.yaml", "kind: store");

        CommandRun export = run(Role.SUPPORT, "export", folder).expect(0);

        Path file = folder.resolve("store/" + store + ".yaml");
        assertThat(Files.readString(file))
                .contains("Größe")
                .isEqualTo(api(Role.SUPPORT).get("/model?names=" + store).text());
        assertThat(export.out()).contains("Not in the model", leftover.toString());
        assertThat(leftover).exists();
        assertThat(run(Role.MODELER, "import", file, "--json").expect(0).out()).contains("\"changed\" : [ ]");
    }

    @Test
    void aRefusedImportListsEveryProblemAndChangesNothing() throws IOException {
        write("good.yaml", storeYaml());
        write(
                "bad.yaml",
                "kind: dtp\nname: FIRST\ntransformation: NOPE\n---\nkind: dtp\nname: SECOND\ntransformation: NOPE");

        assertThat(run(Role.MODELER, "import", folder).expect(1).err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("FIRST", "NOPE"),
                        line -> assertThat(line).contains("SECOND", "NOPE"));
        assertThat(api(Role.SUPPORT).get("/model").text()).doesNotContain(store);
    }

    @Test
    void aFileThatCannotBeReadIsNamed() throws IOException {
        Path binary = Files.write(folder.resolve("binary.txt"), new byte[] {(byte) 0xff, 0});
        assertThat(run(Role.MODELER, "import", binary).failure()).contains("binary.txt is not UTF-8");
        assertThat(run(Role.MODELER, "import", folder).failure()).contains("no .yaml");
        assertThat(run(Role.MODELER, "import", folder.resolve("missing")).failure())
                .contains("missing does not exist");

        write("a.yaml", storeYaml());
        write("b.yaml", "kind: store\nname: a: b\n");
        assertThat(run(Role.MODELER, "import", folder).failure()).contains("b.yaml", "line 2");
    }

    @Test
    void aMissingRoleIsNamed() throws IOException {
        assertThat(run(Role.SUPPORT, "import", write("a.yaml", storeYaml())).failure())
                .isEqualTo("This needs the role modeler");
    }
}
