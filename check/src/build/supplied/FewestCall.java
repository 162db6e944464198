import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Calls `solution` of the class that its argument names, on the JSON of standard input. */
public class FewestCall {
    static String input;
    static int at;

    public static void main(String[] names) throws Throwable {
        java.io.PrintStream out = System.out;
        java.io.ByteArrayOutputStream bytes = new java.io.ByteArrayOutputStream();
        byte[] block = new byte[1 << 16];
        for (int count; (count = System.in.read(block)) > 0; ) bytes.write(block, 0, count);
        input = new String(bytes.toByteArray(), StandardCharsets.UTF_8);

        Class<?> owner = Class.forName(names[0]);
        List<Method> methods = new ArrayList<>();
        for (Method method : owner.getDeclaredMethods())
            if (method.getName().equals("solution"))
                methods.add(Modifier.isPublic(method.getModifiers()) ? 0 : methods.size(), method);
        // A helper may have the same name, so each is tried until the input suits one.
        for (Method method : methods) {
            Object[] arguments = arguments(method.getGenericParameterTypes());
            if (arguments == null) continue;
            out.print("\u001e" + written(called(method, arguments), new StringBuilder()) + "\u001e");
            out.flush();
            return;
        }
        // An empty answer says that the input does not suit the parameters.
        out.print("\u001e\u001e");
        out.flush();
    }

    static Object called(Method method, Object[] arguments) throws Throwable {
        method.setAccessible(true);
        try {
            if (Modifier.isStatic(method.getModifiers())) return method.invoke(null, arguments);
            Constructor<?> maker = method.getDeclaringClass().getDeclaredConstructor();
            maker.setAccessible(true);
            return method.invoke(maker.newInstance(), arguments);
        } catch (InvocationTargetException wrapped) {
            // The frames of the call itself mean nothing to the learner.
            List<StackTraceElement> frames = new ArrayList<>();
            for (StackTraceElement frame : wrapped.getCause().getStackTrace())
                if (!frame.getClassName().matches(".*\\.reflect\\..*|FewestCall")) frames.add(frame);
            wrapped.getCause().setStackTrace(frames.toArray(new StackTraceElement[0]));
            throw wrapped.getCause();
        }
    }

    /** Null if the input does not suit these types. */
    static Object[] arguments(Type[] types) {
        Object[] values = new Object[types.length];
        at = 0;
        try {
            takes('[');
            for (int index = 0; index < types.length; index++, takes(',')) values[index] = read(types[index]);
            return takes(']') ? values : null;
        } catch (RuntimeException unsuited) {
            return null;
        }
    }

    static boolean takes(char mark) {
        while (input.charAt(at) <= ' ') at++;
        return input.charAt(at) == mark && ++at > 0;
    }

    static Object read(Type type) {
        if (type instanceof ParameterizedType) return items(((ParameterizedType) type).getActualTypeArguments()[0]);
        Class<?> itemType = ((Class<?>) type).getComponentType();
        if (itemType != null) {
            List<Object> items = items(itemType);
            Object array = Array.newInstance(itemType, items.size());
            for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
            return array;
        }
        String text = text();
        if (type == String.class) return text;
        if (type == int.class || type == Integer.class) return Integer.valueOf(text);
        if (type == long.class || type == Long.class) return Long.valueOf(text);
        if (type == double.class || type == Double.class) return Double.valueOf(text);
        if (type == float.class || type == Float.class) return Float.valueOf(text);
        if ((type == char.class || type == Character.class) && text.length() == 1) return text.charAt(0);
        if (type == boolean.class || type == Boolean.class) return text.equals("true") || text.equals("1");
        throw new IllegalArgumentException();
    }

    static List<Object> items(Type type) {
        List<Object> items = new ArrayList<>();
        if (!takes('[')) throw new IllegalArgumentException();
        for (; !takes(']'); takes(',')) items.add(read(type));
        return items;
    }

    /** A string without its quotes, or a number as it is written. */
    static String text() {
        StringBuilder text = new StringBuilder();
        if (!takes('"')) {
            while (input.charAt(at) > ' ' && ",[]".indexOf(input.charAt(at)) < 0) text.append(input.charAt(at++));
            if (text.length() == 0) throw new IllegalArgumentException();
            return text.toString();
        }
        for (char letter; (letter = input.charAt(at++)) != '"'; text.append(letter)) {
            if (letter != '\\') continue;
            int escape = "\"\\/bfnrt".indexOf(input.charAt(at++));
            letter = escape >= 0 ? "\"\\/\b\f\n\r\t".charAt(escape) : (char) Integer.parseInt(input.substring(at, at += 4), 16);
        }
        return text.toString();
    }

    static StringBuilder written(Object value, StringBuilder json) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value == null || value instanceof Number || value instanceof Boolean) return json.append(value);
        if (value.getClass().isArray()) {
            json.append('[');
            for (int index = 0; index < Array.getLength(value); index++)
                written(Array.get(value, index), json.append(index > 0 ? ", " : ""));
            return json.append(']');
        }
        json.append('"');
        for (char letter : value.toString().toCharArray()) {
            if (letter < ' ') json.append(String.format("\\u%04x", (int) letter));
            else json.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
        }
        return json.append('"');
    }
}
