package org.plyscope.web.compiler;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Examples;
import org.teavm.classlib.ResourceSupplier;
import org.teavm.classlib.ResourceSupplierContext;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Has TeaVM call {@link Missing} in place of the methods that it lacks, and pack the files that the core reads. */
public final class Plugin implements TeaVMPlugin, ResourceSupplier {
    /** Each stand-in, by the method that it replaces. */
    private final Map<MethodReference, MethodReference> standIns = new HashMap<>();

    @Override
    public void install(TeaVMHost host) {
        for (Method method : Missing.class.getDeclaredMethods()) {
            Missing.Of of = method.getAnnotation(Missing.Of.class);
            if (of != null) {
                ValueType[] types = Stream.concat(
                                Stream.of(method.getParameterTypes()), Stream.of(method.getReturnType()))
                        .map(ValueType::parse)
                        .toArray(ValueType[]::new);
                standIns.put(
                        new MethodReference(
                                of.value().getName(),
                                method.getName(),
                                Arrays.copyOfRange(types, of.isStatic() ? 0 : 1, types.length)),
                        new MethodReference(Missing.class.getName(), method.getName(), types));
            }
        }
        host.add((type, context) -> redirectCallsIn(type));
    }

    @Override
    public String[] supplyResources(ResourceSupplierContext context) {
        return Stream.concat(
                        Examples.names().stream().map(name -> "org/plyscope/examples/" + name + ".txt"),
                        Stream.of("light", "dark").map(name -> "org/plyscope/view/pen/" + name + ".properties"))
                .toArray(String[]::new);
    }

    /** A stand-in may call the method that it replaces. */
    private void redirectCallsIn(ClassHolder type) {
        if (type.getName().startsWith(Missing.class.getName())) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            for (BasicBlock block : method.getProgram() == null
                    ? List.<BasicBlock>of()
                    : method.getProgram().getBasicBlocks()) {
                for (Instruction instruction : block) {
                    if (instruction instanceof InvokeInstruction call && standIns.containsKey(call.getMethod())) {
                        redirect(call);
                    } else if (instruction instanceof InvokeInstruction call
                            && type.getName().matches("java.util.regex.*LookBehind")
                            && call.getMethod().getName().equals("findBack")) {
                        shortenLookBehind(call);
                    }
                }
            }
        }
    }

    /** TeaVM tries a look-behind at every earlier offset, so a search through 80 KB would take a minute. */
    private static void shortenLookBehind(InvokeInstruction findBack) {
        Variable[] arguments = findBack.getArguments().toArray(Variable[]::new);
        InvokeInstruction nearer = new InvokeInstruction();
        nearer.setType(InvocationType.SPECIAL);
        nearer.setMethod(new MethodReference(Missing.class, "startOfLookBehind", int.class, int.class, int.class));
        nearer.setArguments(arguments[0], arguments[1]);
        arguments[0] = findBack.getProgram().createVariable();
        nearer.setReceiver(arguments[0]);
        findBack.insertPrevious(nearer);
        findBack.setArguments(arguments);
    }

    /** The object that a method was called on becomes the first argument. */
    private void redirect(InvokeInstruction call) {
        call.setArguments(Stream.concat(Stream.ofNullable(call.getInstance()), call.getArguments().stream())
                .toArray(Variable[]::new));
        call.setInstance(null);
        call.setType(InvocationType.SPECIAL);
        call.setMethod(standIns.get(call.getMethod()));
    }
}
