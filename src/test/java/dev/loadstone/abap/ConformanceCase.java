package dev.loadstone.abap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A snippet and what it must do. In a file, a case begins with {@code *=== name}; {@code *> text} is a line of its
 * output, and {@code *! text} a part of the message that it fails with. A case may also rely on its ASSERTs.
 */
record ConformanceCase(String name, String code) {
    private static final Path FOLDER = Path.of("src/test/resources/abap/conformance");

    static List<ConformanceCase> all() throws IOException {
        List<ConformanceCase> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(FOLDER)) {
            for (Path file : files.sorted().toList()) {
                Pattern.compile("(?m)^\\*=== ")
                        .splitAsStream(Files.readString(file))
                        .skip(1)
                        .forEach(text -> cases.add(new ConformanceCase(
                                file.getFileName() + ": " + text.substring(0, text.indexOf('\n')),
                                text.substring(text.indexOf('\n') + 1))));
            }
        }
        return cases;
    }

    List<String> output() {
        return marked("*>");
    }

    List<String> failure() {
        return marked("*!");
    }

    private List<String> marked(String mark) {
        return code.lines()
                .filter(line -> line.startsWith(mark))
                .map(line -> line.substring(Math.min(line.length(), mark.length() + 1)))
                .toList();
    }

    @Override
    public String toString() {
        return name;
    }
}
