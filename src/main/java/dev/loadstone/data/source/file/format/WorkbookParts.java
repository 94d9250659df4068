package dev.loadstone.data.source.file.format;

import dev.loadstone.data.source.file.grid.FileLimits;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.FilenameUtils;
import org.dhatim.fastexcel.reader.Sheet;

/** A workbook's own XML, for what the library that reads its cells does not tell. */
final class WorkbookParts implements Closeable {
    private final ZipFile zip;
    private final Map<String, Long> mergeOffsets;
    private final Map<String, String> targets = new HashMap<>();
    private final Map<String, ZipEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private String workbook = "xl/workbook.xml";
    private boolean uncalculated;

    /** Refuses a workbook that is beyond the limits. */
    WorkbookParts(Path file, FileLimits limits) throws IOException {
        zip = new ZipFile(file.toFile());
        try {
            mergeOffsets = WorkbookSize.check(zip, limits);
            zip.stream().forEach(entry -> entries.put(entry.getName(), entry));
            each("[Content_Types].xml", "Override", part -> {
                if (attribute(part, "ContentType").endsWith(".main+xml")) {
                    workbook = attribute(part, "PartName");
                }
            });
            String folder = FilenameUtils.getPath(workbook);
            each(folder + "_rels/" + FilenameUtils.getName(workbook) + ".rels", "Relationship", link -> {
                String target = attribute(link, "Target");
                targets.put(attribute(link, "Id"), target.startsWith("/") ? target : folder + target);
            });
            each(
                    workbook,
                    "calcPr",
                    calculation ->
                            uncalculated = Set.of("1", "true").contains(attribute(calculation, "fullCalcOnLoad")));
        } catch (IOException | RuntimeException failure) {
            zip.close();
            throw failure;
        }
    }

    /** Programs that cannot calculate ask the spreadsheet to do so on opening, and store 0 as each result. */
    boolean isUncalculated() {
        return uncalculated;
    }

    MergedCells mergedCells(Sheet sheet) throws IOException {
        ZipEntry part = entry(targets.getOrDefault(sheet.getId(), ""));
        Long offset = mergeOffsets.get(part.getName());
        if (offset == null) {
            return MergedCells.listedIn(InputStream.nullInputStream());
        }
        try (InputStream content = zip.getInputStream(part)) {
            content.skipNBytes(offset);
            return MergedCells.listedIn(content);
        }
    }

    /** It is closed with the workbook. */
    XMLStreamReader markup(Sheet sheet) throws IOException, XMLStreamException {
        return parse(zip.getInputStream(entry(targets.getOrDefault(sheet.getId(), ""))));
    }

    static String attribute(XMLStreamReader element, String name) {
        return Objects.requireNonNullElse(element.getAttributeValue(null, name), "");
    }

    private void each(String part, String element, Consumer<XMLStreamReader> action) throws IOException {
        try (InputStream content = zip.getInputStream(entry(part))) {
            for (XMLStreamReader xml = parse(content); xml.hasNext(); ) {
                if (xml.next() == XMLStreamReader.START_ELEMENT
                        && xml.getLocalName().equals(element)) {
                    action.accept(xml);
                }
            }
        } catch (XMLStreamException failure) {
            throw new IOException(failure);
        }
    }

    private static XMLStreamReader parse(InputStream content) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        return factory.createXMLStreamReader(content);
    }

    private ZipEntry entry(String name) throws IOException {
        ZipEntry entry = entries.get(name.startsWith("/") ? name.substring(1) : name);
        if (entry == null) {
            throw new FileNotFoundException(name);
        }
        return entry;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
