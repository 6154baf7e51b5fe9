"""`uv tool install`, away from the checkout. It downloads the dependencies as a user's would."""

import shutil
import subprocess
import sys

import pytest

from devtools.house.process import ROOT
from tests.gpu_agent.fakes import once

UV = [sys.executable, "-m", "uv"]


def run(*command, cwd):
    subprocess.run(command, check=True, cwd=cwd)


def as_wheel(repository):
    dist = repository.with_name("dist")
    run(*UV, "build", "--out-dir", dist, "gpu_agent", cwd=repository)
    return next(dist.glob("*.whl"))


def as_git_url(repository):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    run(*git, "init", cwd=repository)
    run(*git, "add", ".", cwd=repository)
    run(*git, "commit", "--no-gpg-sign", "--message", "Add the agent", cwd=repository)
    return f"git+{repository.as_uri()}#subdirectory=gpu_agent"


def oldest_python():
    """Give Python 3.11 where there is one, and ours elsewhere."""
    command = [*UV, "python", "find", "--no-project", "3.11"]
    found = subprocess.run(command, capture_output=True, text=True, check=False)
    return found.stdout.strip() or sys.executable


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_it_installs_with_one_line_and_reports(package, driver, webhook, tmp_path, monkeypatch):
    repository = tmp_path / "repository"
    shutil.copytree(
        ROOT / "gpu_agent", repository / "gpu_agent", ignore=shutil.ignore_patterns("__pycache__")
    )
    monkeypatch.setenv("UV_TOOL_DIR", str(tmp_path / "tools"))
    monkeypatch.setenv("UV_TOOL_BIN_DIR", str(tmp_path / "bin"))
    run(*UV, "tool", "install", "--python", oldest_python(), package(repository), cwd=tmp_path)
    shutil.rmtree(repository)

    for name in ("moods-gpu-agent", "moods-gpu-agentw"):
        done = once(driver, webhook.url, command=tmp_path / "bin" / name, cwd=tmp_path)

        assert done.returncode == 0, done.stderr
        assert webhook.next_load() == 40
