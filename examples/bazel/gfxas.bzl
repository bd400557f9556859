"""A rule that builds AMDGPU code objects through gfxas's persistent worker."""

def _code_object(ctx):
    output = ctx.actions.declare_file(ctx.label.name + ".hsaco")
    arguments = ctx.actions.args()
    arguments.add(ctx.attr.gpu, format = "-mcpu=%s")
    arguments.add_all(depset([header.dirname or "." for header in ctx.files.hdrs]), format_each = "-I%s")
    arguments.add_all(ctx.attr.opts)
    arguments.add_all(ctx.files.srcs)
    arguments.add("-o", output)

    # A worker needs its arguments in a file. gfxas takes each line of this kind as it is, blanks and quotes included.
    arguments.use_param_file("--flagfile=%s", use_always = True)
    arguments.set_param_file_format("multiline")
    ctx.actions.run(
        mnemonic = "Gfxas",
        executable = ctx.executable._launcher,
        tools = ctx.files._installation,
        arguments = [arguments],
        inputs = ctx.files.srcs + ctx.files.hdrs,
        outputs = [output],
        # The launcher finds Java, and cpp for a .S file, on the PATH.
        use_default_shell_env = True,
        execution_requirements = {
            "requires-worker-protocol": "json",
            "supports-multiplex-sandboxing": "1",
            "supports-multiplex-workers": "1",
            "supports-workers": "1",
        },
    )
    return [DefaultInfo(files = depset([output]))]

amdgpu_code_object = rule(
    implementation = _code_object,
    attrs = {
        "srcs": attr.label_list(allow_files = [".s", ".S", ".o"], mandatory = True),
        "hdrs": attr.label_list(allow_files = True, doc = "What the sources include."),
        "gpu": attr.string(mandatory = True),
        "opts": attr.string_list(doc = "More options, one argument each."),
        "_launcher": attr.label(default = "//:gfxas/bin/gfxas", allow_single_file = True, executable = True, cfg = "exec"),
        "_installation": attr.label(default = "//:installation", cfg = "exec"),
    },
)
