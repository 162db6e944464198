
// Runs the class that its first argument names, and after a second prints where each thread is.
class FewestTracer extends java.util.TimerTask {
    public static void main(String[] names) throws Throwable {
        new java.util.Timer(true).schedule(new FewestTracer(), 1000);
        java.lang.reflect.Method main = Class.forName(names[0]).getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) java.util.Arrays.copyOfRange(names, 1, names.length));
        } catch (java.lang.reflect.InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    public void run() {
        for (StackTraceElement[] frames : Thread.getAllStackTraces().values())
            for (StackTraceElement frame : frames)
                if (!frame.getClassName().endsWith("FewestTracer")) System.err.println("at " + frame);
        Runtime.getRuntime().halt(1);
    }
}
