package dev.loadstone.service.load.cluster;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import org.antlr.v4.runtime.Lexer;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;
import org.postgresql.PGConnection;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.ObjectMapper;

/** Packs what executors need out of the running server's own classes, so the two can never be of different versions. */
final class ExecutorJar {
    /** A class of Loadstone, and one of each library. */
    private static final List<Class<?>> MEMBERS = List.of(
            ExecutorEntry.class,
            Caffeine.class,
            CompileException.class,
            JsonParser.class,
            JsonProperty.class,
            Lexer.class,
            ObjectMapper.class,
            PGConnection.class,
            SimpleCompiler.class,
            Yaml.class);

    /** The standard function modules are written in ABAP. */
    private static final String CODE = "**/*.{ending:class|abap}";

    private ExecutorJar() {}

    static void write(Path jar) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MULTI_RELEASE, "true");
        // A driver that is just ending may still have the old file open.
        Files.deleteIfExists(jar);
        try (JarOutputStream out =
                new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)), manifest)) {
            out.setLevel(Deflater.BEST_SPEED);
            for (Class<?> member : MEMBERS) {
                copyCodeBeside(member, out);
            }
        }
    }

    /** They may be in a folder, a jar, or a jar within Loadstone's. */
    private static void copyCodeBeside(Class<?> member, JarOutputStream out) throws IOException {
        String path = member.getName().replace('.', '/') + ".class";
        String url = Objects.requireNonNull(member.getResource("/" + path)).toString();
        String root = url.substring(0, url.lastIndexOf(path));
        int depth = root.split("/").length;
        for (Resource file : new PathMatchingResourcePatternResolver().getResources(root + CODE)) {
            // A folder may be spelled in several ways, but is always as deep.
            List<String> steps = List.of(file.getURL().getPath().split("/"));
            String name = String.join("/", steps.subList(depth, steps.size()));
            if (!name.endsWith("module-info.class")) {
                out.putNextEntry(new JarEntry(name));
                out.write(file.getContentAsByteArray());
            }
        }
    }
}
