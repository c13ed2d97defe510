// The names that a Unity script commonly has in scope, where Unity declares them. The manual's
// example is compiled beside these. They are names alone, and Unity itself has not been run.
global using UnityEngine;
global using UnityEngine.Animations.Rigging;
global using UnityEngine.InputSystem;
global using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public class Camera { }
    public class CharacterController { }
    public class Debug { }
    public class Event { }
    public class Input { }
    public class MonoBehaviour { }
    public class Motion { }
    public class Object { }
    public class Random { }
    public class Time { }
    public class Transform { }
    public struct LayerMask { }
    public struct Plane { }
    public struct Pose { }
    public struct Quaternion { }
    public struct Ray { }
    public struct Vector2 { }
    public struct Vector3 { }
}

namespace UnityEngine.Animations.Rigging
{
    public class Rig { }
}

namespace UnityEngine.InputSystem
{
    public class Gamepad { }
    public class InputAction { }
    public class InputSettings { }
    public class Mouse { }
    public class PlayerInput { }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene { }
}
