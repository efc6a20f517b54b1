package banrye;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Calls the solver's function, or drives its class, once for each line of standard input. */
final class Calls implements Driver.Job {
    private final Classes classes;
    private final String className;
    private final String methodName;
    /** What a line is answered with: {@code result}, {@code with-argument} or {@code sequence}. */
    private final String answer;

    private final Map<String, String[]> nodeFields;
    private final Results results = new Results(new FileOutputStream(Driver.channel("BANRYE_RESULTS")));
    private final Meter meter = new Meter();

    /** {@code words} are the class, the method, the kind of answer, and each class of nodes. */
    Calls(Classes classes, List<String> words) throws ReflectiveOperationException {
        this.classes = classes;
        this.className = words.get(0);
        this.methodName = words.get(1);
        this.answer = words.get(2);
        this.nodeFields = Nodes.described(words.subList(3, words.size()));
    }

    @Override
    public void run() throws IOException, ReflectiveOperationException {
        for (Json json = new Json(); json.hasMore(); json.at++) {
            long start = json.at;
            Class<?> owner = classes.fresh(className);
            Nodes nodes = new Nodes(nodeFields);
            try {
                if (answer.equals("sequence")) {
                    drive(readSequence(json, owner, new Arguments(nodes)), nodes);
                } else {
                    call(Call.read(json, Call.overloads(owner, methodName), new Arguments(nodes)), nodes);
                }
            } catch (Mismatch mismatch) {
                results.sendLine("!misfit " + mismatch.getMessage());
                json.at = start;
                json.skipValue();
            }
        }
    }

    private void call(Call call, Nodes nodes) throws IOException, ReflectiveOperationException {
        meter.collect();
        meter.resume();
        Object result = call.invoke();
        meter.pause();
        if (call.isVoid() && call.arguments.length > 0) {
            result = call.arguments[0];
        } else if (answer.equals("with-argument") && call.arguments.length > 0) {
            result = new Object[] {result, call.arguments[0]};
        }
        try {
            results.write(result, nodes, 0);
            results.sendLine("");
        } catch (Mismatch mismatch) {
            results.refuse(mismatch);
        }
    }

    /** The constructor's call comes first. */
    private static List<Call> readSequence(Json json, Class<?> owner, Arguments values)
            throws Mismatch, IOException, ReflectiveOperationException {
        Map<String, List<Executable>> methods = new HashMap<>();
        List<Call> calls = new ArrayList<>();
        json.nextItem();
        calls.add(Call.read(json, Call.overloads(owner, null), values));
        while (json.nextItem()) {
            json.nextItem();
            String name = (String) json.scalar();
            if (!methods.containsKey(name)) {
                methods.put(name, Call.overloads(owner, name));
            }
            json.nextItem();
            calls.add(Call.read(json, methods.get(name), values));
            json.nextItem();
        }
        return calls;
    }

    private void drive(List<Call> calls, Nodes nodes) throws IOException, ReflectiveOperationException {
        meter.collect();
        meter.resume();
        Object instance = calls.get(0).construct();
        try {
            results.append("[null");
            for (Call call : calls.subList(1, calls.size())) {
                results.append(",");
                results.write(call.invokeOn(instance), nodes, 0);
            }
            results.sendLine("]");
        } catch (Mismatch mismatch) {
            results.refuse(mismatch);
        }
        meter.pause();
    }
}
